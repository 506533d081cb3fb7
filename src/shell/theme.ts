import { isAtLeast, SINCE } from '../contract/rules/version';

export function themeOf(version: string): 'default' | 'old' | 'new' {
  if (isAtLeast(version, SINCE.newTheme)) return 'new';
  return isAtLeast(version, SINCE.oldTheme) ? 'old' : 'default';
}

/** Themes change colours and corners only, so nothing moves when the version arrives. */
export function applyTheme(version: string, fontFamily = '') {
  const root = document.documentElement;
  if (version) root.dataset.theme = themeOf(version);
  // The first of a list, in characters that cannot end its quotes.
  const font = fontFamily.replace(/,.*|[^\w -]/g, '').trim();
  if (font && isAtLeast(version, SINCE.deviceFont))
    root.style.setProperty('--font', `"${font}",var(--system-font)`);
}
