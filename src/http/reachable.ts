// Ask before leaving the page for an address: back is dead on the browser's own error page, and on raw JSON.
// `navigator.onLine` cannot tell, since it stays true on a dead connection.
import { TIMINGS, wait } from '../config/timings';
import { ApiFailure, connectionFailure } from './failure';

/** Undefined when no answer comes in time. */
const probe = (url: string, options: RequestInit, limit: number) =>
  Promise.race([fetch(url, options).catch(() => undefined), wait(limit).then(() => undefined)]);

/** Whether this page could be loaded again now. */
export async function pageAnswers(): Promise<boolean> {
  // Chromium 56 ignores `cache: 'no-store'`, so the query is what gets past a cache.
  const response = await probe(`${location.pathname}?probe=${Date.now()}`, { method: 'HEAD' }, TIMINGS.probe);
  return response !== undefined && response.status < 500;
}

/** Whether an address answers with a file rather than an error. It throws if nothing answers. */
export async function fileAnswers(url: string): Promise<boolean> {
  const started = Date.now();
  let response = await probe(url, {}, TIMINGS.request);
  if (!response && Date.now() - started >= TIMINGS.request) throw new ApiFailure('timeout');
  // An API on another origin may send no CORS headers with its files. Then all that can be known is that it answers.
  response ??= await probe(url, { mode: 'no-cors' }, TIMINGS.probe);
  if (!response) throw connectionFailure();
  response.body?.cancel().catch(() => undefined);
  return (
    response.type === 'opaque' || (response.ok && !response.headers.get('Content-Type')?.includes('json'))
  );
}
