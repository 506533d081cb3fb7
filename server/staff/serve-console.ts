import type { Hono } from 'hono';
import { STAFF_API, STAFF_PATH } from '../../src/contract/staff';
import { requireConsole } from './guard';
import type { Services } from '../platform/services';
import { IMMUTABLE, REVALIDATE, sendFile, type Files } from '../platform/site/files';

const HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
  'Referrer-Policy': 'same-origin',
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
};

/** The console routes in the browser, so every path but an asset's or a call's gets its one page. */
export function mountStaff(app: Hono, files: Files, services: Services): void {
  app.get(`${STAFF_PATH}/*`, async (http) => {
    await requireConsole(services);
    if (http.req.path.startsWith(`${STAFF_API}/`)) return http.notFound();
    const path = http.req.path.slice(STAFF_PATH.length);
    return path.startsWith('/assets/')
      ? sendFile(http, files, path, { ...HEADERS, 'Cache-Control': IMMUTABLE })
      : sendFile(http, files, '/index.html', { ...HEADERS, 'Cache-Control': REVALIDATE });
  });
}
