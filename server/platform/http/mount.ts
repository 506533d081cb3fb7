import type { Hono, MiddlewareHandler } from 'hono';
import { readClock } from '../clock';
import type { Services } from '../services';
import { limitBody } from './body';
import { crossOrigin } from './cross-origin';
import { addressOf, rateLimiter, type RateLimiter } from './rate-limit';
import { BODY_LIMIT, dispatch, type Call, type Identified, type Route } from './route';
import { uploadQueue } from './upload-queue';

/** A gateway's word on a payment. It shares no connection and no rate limit with any other call. */
const isNotice = ({ guard }: Route) => guard.name === 'signature';

const limitAddress =
  (count: RateLimiter, proxies: number | undefined): MiddlewareHandler =>
  (http, next) => {
    count(addressOf(http, proxies));
    return next();
  };

const authenticate =
  ({ guard }: Route, services: Services, countCustomer: RateLimiter): MiddlewareHandler =>
  async (http, next) => {
    // Not a spread, to which Node 20 adds fields slowly.
    const call = Object.assign({ http, now: await readClock(services) }, services);
    http.set('call', call);
    const caller: Partial<Identified> = await guard.check(call);
    if (caller.customer) countCustomer(caller.customer.id);
    Object.assign(call, caller);
    await next();
  };

export function mountRoutes(app: Hono, routes: Route[], services: Services): void {
  const { rateLimits, proxies } = services.config;
  const forCalls = limitAddress(rateLimiter(rateLimits.address), proxies);
  const forNotices = limitAddress(rateLimiter(rateLimits.address), proxies);
  // One for each kind of token, so that a flood of telemetry cannot hold up a purchase.
  const customerLimiters = new Map<string, RateLimiter>();
  const cors = crossOrigin(services.settings);
  const queueUpload = uploadQueue();
  for (const route of routes) {
    const countCustomer = customerLimiters.get(route.guard.name) ?? rateLimiter(rateLimits.customer);
    customerLimiters.set(route.guard.name, countCustomer);
    const lane = isNotice(route) ? { ...services, db: services.reservedDb } : services;
    const guard = authenticate(route, lane, countCustomer);
    // A guard may read a small body. A large one is not taken from a stranger.
    const [first, second] =
      route.bodyLimit > BODY_LIMIT
        ? [guard, queueUpload(route.bodyLimit)]
        : [limitBody(route.bodyLimit), guard];
    app.options(route.path, cors);
    app.on(route.method, route.path, cors, isNotice(route) ? forNotices : forCalls, first, second, (http) =>
      dispatch(route, http.get('call') as Call<object>),
    );
  }
}
