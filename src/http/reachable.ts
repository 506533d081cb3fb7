import { TIMINGS, wait } from '../config/timings';

/**
 * Whether this page could be loaded again now. `navigator.onLine` cannot tell: it stays true on a dead connection,
 * and a reload then shows the browser's own error page, where back is dead.
 */
export const pageAnswers = (): Promise<boolean> =>
  Promise.race([
    // Chromium 56 ignores `cache: 'no-store'`, so the query is what gets past a cache.
    fetch(`${location.pathname}?probe=${Date.now()}`, { method: 'HEAD' }).then(
      ({ status }) => status < 500,
      () => false,
    ),
    wait(TIMINGS.probe).then(() => false),
  ]);
