import { createHash } from 'node:crypto';
import { defaultSettings } from '../../src/contract/default-settings.ts';
import { paletteOf } from '../../src/contract/rules/palette.ts';
import type { Settings } from '../../src/contract/settings.ts';

/** Overrides the colours of src/ui/tokens.css, wherever in the page that stands. The default colour needs none. */
export function brandStyle({ brand: { color } }: Settings): string {
  if (color === defaultSettings.brand.color) return '';
  const { primary, onPrimary, shade, ink, soft } = paletteOf(color);
  return `<style>html:root{--primary:${primary};--on-primary:${onPrimary};--primary-shade:${shade};--primary-ink:${ink};--primary-soft:${soft}}</style>`;
}

/** The logo becomes a file of the site, so that no page's first bytes wait for it, and the pages' settings name that. */
export function withLogoFile(settings: Settings): {
  settings: Settings;
  logo?: [path: string, bytes: Buffer];
} {
  const [, extension, base64] = /^data:image\/([a-z]+)[^,]*,(.*)$/.exec(settings.brand.logo) ?? [];
  if (!extension || !base64) return { settings };
  const path = `/assets/logo-${createHash('sha256').update(base64).digest('hex').slice(0, 10)}.${extension}`;
  return {
    settings: { ...settings, brand: { ...settings.brand, logo: path } },
    logo: [path, Buffer.from(base64, 'base64')],
  };
}
