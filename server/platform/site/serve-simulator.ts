import type { Context, Hono } from 'hono';
import { REVALIDATE, sendFile, type Files } from './files';

const BASE = '/simulator';

const HEADERS = {
  'Cache-Control': REVALIDATE,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  // It calls whichever API its user names.
  'Content-Security-Policy':
    "default-src 'self'; connect-src http: https:; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
};

export function mountSimulator(app: Hono, files: Files): void {
  const open = (http: Context) => http.redirect(`${BASE}/${new URL(http.req.url).search}`);
  app.get('/', open);
  app.get(BASE, open);
  app.get(`${BASE}/*`, (http) => {
    const path = http.req.path.slice(BASE.length);
    return sendFile(http, files, path === '/' ? '/index.html' : path, HEADERS);
  });
}
