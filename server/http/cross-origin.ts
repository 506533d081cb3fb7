import type { Context } from 'hono';
import { cors } from 'hono/cors';
import { IDEMPOTENCY_HEADER } from '../../src/contract/envelope';
import type { Settings } from '../../src/contract/settings';

const PREFLIGHT_SECONDS = 7200;

/** Lets pages on the environments' domains call an API that has another origin. */
export function crossOrigin({ environments }: Settings) {
  const origins = Object.values(environments)
    .map(({ domain }) => domain)
    .filter(Boolean);
  const preflight = cors({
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
  // On a call itself, Hono's middleware would turn each answer into a stream in order to add its header.
  const allowOrigin = (http: Context) => {
    const origin = http.req.header('Origin');
    if (origin && origins.includes(origin)) http.set('allowedOrigin', origin);
  };
  return { preflight, allowOrigin };
}

declare module 'hono' {
  interface ContextVariableMap {
    /** The caller's origin, where it may read the answer. */
    allowedOrigin?: string;
  }
}
