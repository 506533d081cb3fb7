// What holds for every request to the API: no cookies, a time limit, and one kind of failure.
import wretch, { type ConfiguredMiddleware } from 'wretch';
import { settings } from '../config/settings';
import { TIMINGS } from '../config/timings';
import { readAnswer } from './answer';
import { ApiFailure, connectionFailure } from './failure';
import { noteServerDate } from './server-clock';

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

const client = wretch('', { credentials: 'omit' })
  .middlewares(settings.calls ? [timeLimit, ownNames, wholeBody] : [timeLimit, wholeBody])
  .catcherFallback((error: unknown) => {
    if (error instanceof wretch.WretchError) return readAnswer(error.status, error.text ?? '');
    throw error;
  });

/** One POST. It answers the envelope whatever its status, or throws an `ApiFailure`. */
export const postJson = (url: string, body: object, headers: Record<string, string>) =>
  client
    .url(url)
    .headers(headers)
    .post(body)
    .fetchError((error: unknown) => {
      throw error instanceof ApiFailure ? error : connectionFailure();
    })
    .res(async (response) => readAnswer(response.status, await response.text()));
