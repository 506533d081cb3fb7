import type { Hono, MiddlewareHandler } from 'hono';
import { MINUTE, readClock } from '../clock';
import type { Services } from '../services';
import { limitBody } from './body';
import { answerHead, crossOrigin } from './cross-origin';
import { spend, type Limit } from './limits';
import { addressOf } from './address';
import { BODY_LIMIT, dispatch, type Call, type Identified, type Route } from './route';
import { uploadQueue } from './upload-queue';

/** A gateway's word on a payment. It shares no connection and no rate limit with any other call. */
const isNotice = ({ guard }: Route) => guard.name === 'signature';

/** In the settings, 0 is no limit. */
const aMinute = (name: string, most: number): Limit => ({
  name,
  most: most || Infinity,
  windowMs: MINUTE,
  guards: 'load',
});

const limitAddress =
  (limit: Limit, services: Services): MiddlewareHandler =>
  async (http, next) => {
    await spend(services, limit, addressOf(http, services.config.proxies));
    await next();
  };

const authenticate =
  ({ guard }: Route, services: Services, limit: Limit): MiddlewareHandler =>
  async (http, next) => {
    // Not a spread, to which Node 20 adds fields slowly.
    const call = Object.assign({ http, now: await readClock(services) }, services);
    http.set('call', call);
    const caller: Partial<Identified> = await guard.check(call);
    if (caller.customer) await spend(services, limit, caller.customer.id);
    Object.assign(call, caller);
    await next();
  };

export function mountRoutes(app: Hono, routes: Route[], services: Services): void {
  const { rateLimits } = services.config;
  const forCalls = limitAddress(aMinute('calls', rateLimits.address), services);
  const forNotices = limitAddress(aMinute('notices', rateLimits.address), services);
  const cors = crossOrigin(services.settings);
  const queueUpload = uploadQueue();
  for (const route of routes) {
    const lane = isNotice(route) ? { ...services, db: services.reservedDb } : services;
    // Each kind of token has its own limit, so that a flood of telemetry cannot hold up a purchase.
    const guard = authenticate(route, lane, aMinute(route.guard.name, rateLimits.customer));
    // A guard may read a small body. A large one is not taken from a stranger.
    const [first, second] =
      route.bodyLimit > BODY_LIMIT
        ? [guard, queueUpload(route.bodyLimit)]
        : [limitBody(route.bodyLimit), guard];
    app.options(route.path, cors);
    if (route.method === 'POST') app.get(route.path, cors, answerHead);
    app.on(route.method, route.path, cors, isNotice(route) ? forNotices : forCalls, first, second, (http) =>
      dispatch(route, http.get('call') as Call<object>),
    );
  }
}
