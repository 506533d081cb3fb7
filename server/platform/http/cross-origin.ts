import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { IDEMPOTENCY_HEADER } from '../../../src/contract/envelope';
import type { Settings } from '../../../src/contract/settings';

const PREFLIGHT_SECONDS = 7200;

/** Lets pages on the environments' domains call an API that has another origin. */
export function crossOrigin({ environments }: Settings): MiddlewareHandler {
  const allow = cors({
    origin: Object.values(environments)
      .map(({ domain }) => domain)
      .filter(Boolean),
    allowMethods: ['GET', 'POST'],
    allowHeaders: [
      'Authorization',
      'Content-Type',
      'Token',
      IDEMPOTENCY_HEADER,
      'file-extention',
      'sub-folder',
    ],
    // The pages count time left by it.
    exposeHeaders: ['Date'],
    maxAge: PREFLIGHT_SECONDS,
  });
  // It copies each answer as a stream in order to add its headers, which a call from the API's own origin is spared.
  return (http, next) =>
    http.req.method === 'OPTIONS' ||
    (http.req.header('Origin') && http.req.header('Sec-Fetch-Site') !== 'same-origin')
      ? allow(http, next)
      : next();
}

/** The pages send a HEAD request to start a call's preflight early. Hono routes it as a GET. */
export const answerHead: MiddlewareHandler = async (http, next) =>
  http.req.method === 'HEAD' ? http.body(null, 204) : next();
