import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { IDEMPOTENCY_HEADER } from '../../src/contract/envelope';
import type { Settings } from '../../src/contract/settings';

const PREFLIGHT_SECONDS = 7200;

/** Lets pages on the environments' domains call an API that has another origin. */
export function crossOrigin({ environments }: Settings): MiddlewareHandler {
  const origins = Object.values(environments)
    .map(({ domain }) => domain)
    .filter(Boolean);
  if (!origins.length) return (_http, next) => next();
  return cors({
    origin: origins,
    allowMethods: ['GET', 'POST'],
    allowHeaders: [
      'Authorization',
      'Content-Type',
      'Token',
      IDEMPOTENCY_HEADER,
      'file-extention',
      'sub-folder',
    ],
    maxAge: PREFLIGHT_SECONDS,
  });
}
