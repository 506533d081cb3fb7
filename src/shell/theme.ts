import { appHas } from '../config/app-abilities';

export function themeOf(version: string): 'default' | 'old' | 'new' {
  if (appHas('newTheme', version)) return 'new';
  return appHas('oldTheme', version) ? 'old' : 'default';
}

/** Themes change colours and corners only, so nothing moves when the version arrives. */
export function applyTheme(version: string, fontFamily = '') {
  const root = document.documentElement;
  if (version) root.dataset.theme = themeOf(version);
  // The first of a list, in characters that cannot end its quotes.
  const font = fontFamily.replace(/,.*|[^\w -]/g, '').trim();
  if (font && appHas('deviceFont', version)) root.style.setProperty('--font', `"${font}",var(--system-font)`);
}
