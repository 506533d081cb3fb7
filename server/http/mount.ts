import type { Hono } from 'hono';
import { readClock } from '../clock';
import type { Services } from '../services';
import { limitBody } from './body';
import { crossOrigin } from './cross-origin';
import { addressOf, rateLimiter } from './rate-limit';
import { BODY_LIMIT, dispatch, type Identified, type Route } from './route';

export function mountRoutes(app: Hono, routes: Route[], services: Services): void {
  const { rateLimits, proxies } = services.config;
  const countAddress = rateLimiter(rateLimits.address);
  // One for each kind of token, so that a flood of telemetry cannot hold up a purchase.
  const customerLimiters = new Map<string, typeof countAddress>();
  const { preflight, allowOrigin } = crossOrigin(services.settings);
  for (const route of routes) {
    const countCustomer = customerLimiters.get(route.guard.name) ?? rateLimiter(rateLimits.customer);
    customerLimiters.set(route.guard.name, countCustomer);
    // Measuring a body can mean holding it in memory, which at this size is not done for a stranger.
    const isUpload = route.bodyLimit > BODY_LIMIT;
    app.options(route.path, preflight);
    app.on(route.method, route.path, async (http) => {
      http.set('app', app);
      allowOrigin(http);
      countAddress(addressOf(http, proxies));
      if (!isUpload) await limitBody(http, route.bodyLimit);
      // Not a spread, to which Node 20 adds fields slowly.
      const call = Object.assign({ http, now: await readClock(services) }, services);
      const caller: Partial<Identified> = await route.guard.check(call);
      if (caller.customer) countCustomer(caller.customer.id);
      if (isUpload) await limitBody(http, route.bodyLimit);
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
