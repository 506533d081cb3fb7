import { createHash } from 'node:crypto';
import type { Settings } from '../../src/contract/settings.ts';

export const SECURITY_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'X-Frame-Options': 'SAMEORIGIN',
};

/** Scripts are the page's own, by hash, and the site's files. Styles may be inline, since chunks carry their CSS. */
export function contentSecurityPolicy(settings: Settings, scripts: string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  const addresses = [
    ...Object.values(settings.environments).flatMap(({ api, domain }) => [api, domain]),
    settings.api.ocr,
    ...settings.allowedOrigins,
  ];
  const origins = new Set(
    addresses.filter((address) => /^https?:\/\/./.test(address)).map((address) => new URL(address).origin),
  );
  const known = ["'self'", ...origins].join(' ');
  return [
    "default-src 'none'",
    `script-src 'self' ${hashes.join(' ')}`,
    // Chromium 56 knows no `worker-src`, and later engines fall back on this.
    "child-src 'self'",
    "frame-src 'none'",
    "style-src 'unsafe-inline'",
    `connect-src ${known}`,
    `img-src ${known} data: blob:`,
    'media-src blob:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join('; ');
}
