import { Hono, type ErrorHandler, type MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { isOutage, isOutOfRange } from '../database/faults';
import { badRequest, failure, Refusal } from './answers';
import { mountRoutes } from './mount';
import { sendJson } from './send';
import { errorFields, type Log } from '../log';
import { readiness } from '../readiness';
import type { Route } from './route';
import type { Services } from '../services';

function refusalFor(error: Error, log: Log): Refusal {
  if (error instanceof Refusal) return error;
  if (isOutOfRange(error)) return badRequest('Yêu cầu chứa một số quá lớn.');
  const outage = isOutage(error);
  log('error', outage ? 'database unavailable' : 'request failed', errorFields(error));
  return outage
    ? failure(503, 'Hệ thống đang tạm gián đoạn. Vui lòng thử lại sau ít phút.')
    : failure(500, 'Lỗi hệ thống! Vui lòng thử lại sau');
}

const answerErrors =
  (log: Log, noteFault: (error: Error) => void): ErrorHandler =>
  (error, http) => {
    noteFault(error);
    const { body, httpStatus, headers } = refusalFor(error, log);
    return sendJson(http, body, httpStatus, headers);
  };

/** Logs the route's pattern and never the address, whose segments and query may hold a token or a code. */
const logRequests =
  ({ log, metrics }: Services): MiddlewareHandler =>
  async (http, next) => {
    const start = performance.now();
    await next();
    const ms = performance.now() - start;
    const request = {
      method: http.req.method,
      route: routePath(http),
      action: http.get('action'),
      status: http.res.status,
    };
    log('info', 'request', { ...request, ms: Math.round(ms) });
    metrics?.requests.observe({ ...request, action: request.action ?? '' }, ms / 1000);
  };

/** The API and its checks. The site, if there is one, is mounted after them. */
export function createApp(services: Services, routes: Route[]): Hono {
  const app = new Hono();
  const ready = readiness(services.reservedDb);
  app.onError(answerErrors(services.log, ready.noteFault));
  app.notFound((http) => sendJson(http, { status: 0, msg: 'Không tìm thấy đường dẫn.' }, 404));
  app.use(logRequests(services));
  // A browser gets the page of the same name.
  app.get('/health', (http, next) =>
    http.req.header('Accept')?.includes('text/html')
      ? next()
      : sendJson(http, { status: 1, msg: 'ok', build: services.pages?.build }),
  );
  app.get('/ready', async (http) => {
    await ready.check();
    return sendJson(http, { status: 1, msg: 'ready' });
  });
  mountRoutes(app, routes, services);
  return app;
}
