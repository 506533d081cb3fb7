import { TIMINGS } from '../config/timings';
import { goToPreviousScreen } from '../session/leave';
import { closeTopOverlay } from '../ui/overlay';

type Route = (url: string, replace?: boolean) => void;

let route: Route | undefined;
let shownUrl = '';
/** The timer of a `historyBack` that is under way. */
let fallback = 0;

/** Called by the router on each render, so that stores can navigate too. */
export function bindRouter(routeTo: Route) {
  route = routeTo;
  shownUrl = location.href;
}

/** Shows a route of the pages. A plain `<a href>` does the same. */
export function navigate(url: string, replace = false) {
  if (route) route(url, replace);
  else history.replaceState(null, '', url);
}

/** `withQuery('/a', {b: 1, c: undefined})` is `/a?b=1`. */
export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encodeURIComponent(value ?? '')}`);
  return pairs.length ? `${path}?${pairs.join('&')}` : path;
}

/** Back in the browser's history; from the first page, back to the app. */
export function historyBack() {
  clearTimeout(fallback);
  fallback = window.setTimeout(goToPreviousScreen, TIMINGS.historyBack);
  history.back();
}

/** Must run before the router listens, so that a back which only closes a sheet never reaches it. */
export function watchHistory() {
  addEventListener('pagehide', () => clearTimeout(fallback));
  addEventListener('popstate', (event) => {
    // A screen that returned to its opener by replacing itself has left that entry twice.
    if (fallback && location.href === shownUrl) return historyBack();
    clearTimeout(fallback);
    fallback = 0;
    if (!closeTopOverlay()) return;
    event.stopImmediatePropagation();
    // This replaces the entry that was just left, so the history is as long as before.
    history.pushState(null, '', shownUrl);
  });
}
