// What holds for every request to the API: no cookies, and a time limit. It is in each page's first script, so it takes
// only wretch's types.
import type { ConfiguredMiddleware, FetchLike } from 'wretch';
import { settings } from '../config/settings';
import { TIMINGS } from '../config/timings';
import { ApiFailure } from './failure';
import { noteServerDate } from './server-clock';

export type RequestHeaders = Record<string, string>;

const timeLimit: ConfiguredMiddleware = (next) => (url, options) => {
  // Chromium 56 cannot abort a request: there the timer only ends the wait.
  // eslint-disable-next-line compat/compat
  const controller = 'AbortController' in window ? new AbortController() : undefined;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new ApiFailure('timeout'));
      controller?.abort();
    }, TIMINGS.request);
    void next(url, { ...options, signal: controller?.signal })
      .then(resolve, reject)
      .then(() => clearTimeout(timer));
  });
};

/** A connection can die after the headers. Reading the body here puts that under the time limit and `fetchError`. */
const wholeBody: ConfiguredMiddleware = (next) => async (url, options) => {
  const response = await next(url, options);
  noteServerDate(response.headers.get('Date'));
  const body = await response.text();
  return Object.assign(response, { text: () => Promise.resolve(body) });
};

const ownNames: ConfiguredMiddleware = (next) => (url, options) =>
  import('./own-names').then((module) => module.ownNames(next)(url, options));

export const MIDDLEWARE = settings.calls ? [timeLimit, ownNames, wholeBody] : [timeLimit, wholeBody];
export const OPTIONS = { credentials: 'omit' } as const;

const JSON_TYPE = { 'Content-Type': 'application/json' };

/** A POST that leaves before the client has arrived. The client's `answerOf` reads its response. */
export const postEarly = (url: string, body: object, headers: RequestHeaders) =>
  MIDDLEWARE.reduceRight<FetchLike>((next, middleware) => middleware(next), fetch)(url, {
    ...OPTIONS,
    method: 'POST',
    headers: { ...JSON_TYPE, ...headers },
    body: JSON.stringify(body),
  });

/**
 * Before a call to another origin the browser asks for permission, which costs a round trip for each address. This has
 * it ask now, with a HEAD request that names the same headers and carries no token.
 */
export function preflight(url: string) {
  if (url.startsWith(`${location.origin}/`)) return;
  const headers = { ...JSON_TYPE, Authorization: '', Token: '' };
  fetch(url, { ...OPTIONS, method: 'HEAD', headers }).catch(() => undefined);
}
