// Ask before leaving the page for an address: back is dead on the browser's own error page, and on raw JSON.
// `navigator.onLine` cannot tell, since it stays true on a dead connection.
import { TIMINGS, wait } from '../config/timings';

/** Undefined when no answer comes in time. */
export const probe = (url: string, options: RequestInit, limit: number) =>
  Promise.race([fetch(url, options).catch(() => undefined), wait(limit).then(() => undefined)]);

/** Whether this page could be loaded again now. */
export async function pageAnswers(): Promise<boolean> {
  // Chromium 56 ignores `cache: 'no-store'`, so the query is what gets past a cache.
  const response = await probe(`${location.pathname}?probe=${Date.now()}`, { method: 'HEAD' }, TIMINGS.probe);
  return response !== undefined && response.status < 500;
}
