import { isAtLeast, SINCE } from '../contract/rules/version';

export function themeOf(version: string): 'default' | 'old' | 'new' {
  if (isAtLeast(version, SINCE.newTheme)) return 'new';
  return isAtLeast(version, SINCE.oldTheme) ? 'old' : 'default';
}

/** Themes change colours and corners only, so nothing moves when the version arrives. */
export function applyTheme(version: string, fontFamily = '') {
  const root = document.documentElement;
  if (version) root.setAttribute('data-theme', themeOf(version));
  const font = fontFamily
    .split(',')[0]
    ?.replace(/[^\w -]/g, '')
    .trim();
  if (font && isAtLeast(version, SINCE.deviceFont))
    root.style.setProperty('--font', `"${font}",var(--system-font)`);
}
