import type { Settings } from '../../src/contract/settings.ts';
import { brandStyle } from './brand.ts';

const escapeHtml = (text: string) => text.replace(/[&<>\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Fills index.html's title, settings and colours. Replacements are functions, since `$` in a string would be a pattern. */
export const withSettings = (template: string, settings: Settings) =>
  template
    .replace(
      '<!--settings-->',
      () =>
        `<script type="application/json" id="settings">${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>` +
        brandStyle(settings),
    )
    .replace('%TITLE%', () => escapeHtml(settings.brand.provider));
