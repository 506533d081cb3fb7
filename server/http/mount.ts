import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { BlankEnv } from 'hono/types';
import { readClock } from '../clock';
import type { Services } from '../services';
import { failure } from './answers';
import { crossOrigin } from './cross-origin';
import { addressOf, rateLimiter } from './rate-limit';
import { dispatch, type Route, type SignedIn } from './route';

/** Hono's limiter opens the body as a stream, which is slow, and needless where the length is declared. */
function limitBody(http: Context<BlankEnv, string>, maxSize: number) {
  const refuse = () => {
    throw failure(413, `Nội dung yêu cầu vượt quá giới hạn ${Math.floor(maxSize / 1024)} KB.`);
  };
  const declared = http.req.header('Content-Length');
  if (declared === undefined) return bodyLimit({ maxSize, onError: refuse })(http, () => Promise.resolve());
  return Number(declared) > maxSize ? refuse() : undefined;
}

export function mountRoutes(app: Hono, routes: Route[], services: Services): void {
  const { rateLimits, proxies } = services.config;
  const countAddress = rateLimiter(rateLimits.address);
  const countCustomer = rateLimiter(rateLimits.customer);
  const { preflight, allowOrigin } = crossOrigin(services.settings);
  for (const route of routes) {
    app.options(route.path, preflight);
    app.on(route.method, route.path, async (http) => {
      http.set('app', app);
      allowOrigin(http);
      countAddress(addressOf(http, proxies));
      await limitBody(http, route.bodyLimit);
      // Not a spread, to which Node 20 adds fields slowly.
      const call = Object.assign({ http, now: await readClock(services) }, services);
      const caller: Partial<SignedIn> = await route.guard.check(call);
      if (caller.customer) countCustomer(caller.customer.id);
      return dispatch(route, Object.assign(call, caller));
    });
  }
}

declare module 'hono' {
  interface ContextVariableMap {
    /** Lets the sandbox call the API without a socket. */
    app: Hono;
  }
}
