import type { Hono, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { contextOf, type Services } from '../services';
import { failure } from './answers';
import { crossOrigin } from './cross-origin';
import { addressOf, rateLimiter } from './rate-limit';
import { dispatch, type Route, type SignedIn } from './route';

function limitBody(maxSize: number): MiddlewareHandler {
  const refuse = () => {
    throw failure(413, `Nội dung yêu cầu vượt quá giới hạn ${Math.floor(maxSize / 1024)} KB.`);
  };
  const countBytes = bodyLimit({ maxSize, onError: refuse });
  return (http, next) => {
    // Hono's limiter opens the body as a stream, which is slow, and needless where the length is declared.
    const declared = http.req.header('Content-Length');
    if (declared === undefined) return countBytes(http, next);
    return Number(declared) > maxSize ? refuse() : next();
  };
}

export function mountRoutes(app: Hono, routes: Route[], services: Services): void {
  const { rateLimits, proxies } = services.config;
  const countAddress = rateLimiter(rateLimits.address);
  const countCustomer = rateLimiter(rateLimits.customer);
  const allowOrigins = crossOrigin(services.settings);
  for (const route of routes) {
    app.options(route.path, allowOrigins);
    app.on(route.method, route.path, allowOrigins, limitBody(route.bodyLimit), async (http) => {
      http.set('app', app);
      http.header('Cache-Control', 'no-store');
      countAddress(addressOf(http, proxies));
      const call = Object.assign(await contextOf(services), { http });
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
