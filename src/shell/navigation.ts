import { TIMINGS } from '../config/timings';
import { leaveScreen } from '../lifecycle/current-screen';
import { closeTopOverlay } from '../ui/overlay';
import { address, entryAfter, firstEntry, storedEntry, type Entry } from './history-entry';

type Route = (url: string, replace?: boolean) => void;

let route: Route | undefined;
/** The entry on show. After a link or the browser's back, this still tells where the customer was. */
let shown = { url: '', entry: { visit: 0, trail: [] } as Entry };
/** A step back in the browser's history that is under way, and what to do if it leads nowhere. */
let traversal: { timer: number; otherwise: () => void } | undefined;

export const currentEntry = () => shown.entry;

export function setEntry(entry: Entry) {
  history.replaceState(entry, '');
  shown = { url: address(), entry };
}

/** Gives stores the router's `route`, so that they can navigate too. */
export function bindRouter(routeTo: Route) {
  route = routeTo;
}

/** Shows a route of the pages. A plain `<a href>` does the same. Replacing only the query stays on the screen. */
export function navigate(url: string, replace = false, backTo?: string) {
  const from = { url: address(), path: location.pathname, entry: shown.entry };
  if (route) route(url, replace);
  else history.replaceState(null, '', url);
  if (replace && location.pathname === from.path)
    return setEntry({ ...from.entry, backTo: backTo ?? from.entry.backTo });
  setEntry({ ...(replace || !route ? from.entry : entryAfter(from.entry, from.url)), backTo });
  leaveScreen();
}

/** `navigate`, naming where back leads from the new screen: to this one, unless another is given. */
export const navigateWithBack = (url: string, backTo = address(), replace = false) =>
  navigate(url, replace, backTo);

/** Must run after the router has handled a click: a link that it followed has left an entry that carries nothing. */
export function adoptLink({ defaultPrevented }: Event) {
  if (!defaultPrevented || history.state) return;
  setEntry(entryAfter(shown.entry, shown.url));
  leaveScreen();
}

/** `withQuery('/a', {b: 1, c: undefined})` is `/a?b=1`. */
export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encodeURIComponent(value ?? '')}`);
  return pairs.length ? `${path}?${pairs.join('&')}` : path;
}

/** A link to a screen whose back would otherwise leave for the host app. */
export const withWebBack = (path: string) => withQuery(path, { navigationType: 'webBack' });

function endTraversal() {
  const ended = traversal;
  clearTimeout(ended?.timer);
  traversal = undefined;
  return ended;
}

/** Goes back in the browser's history. A second tap before it arrives counts once. */
export function traverse(steps: number, otherwise: () => void) {
  if (traversal) return;
  traversal = { otherwise, timer: window.setTimeout(() => endTraversal()?.otherwise(), TIMINGS.historyBack) };
  history.go(-steps);
}

/** Back to a route: to its entry if the customer came through it, else in place of this screen. */
export function returnTo(url: string) {
  // The entry that such a link made must be found too, or back from it would no longer lead to the link.
  const trail = shown.entry.trail.map((entry) => (entry === withWebBack(url) ? url : entry));
  const replace = () => navigate(url, true);
  if (trail.includes(url)) traverse(trail.length - trail.lastIndexOf(url), replace);
  else replace();
}

/** Must run before the router listens, so that a back which shows no other screen never reaches it. */
export function watchHistory(leave: () => void) {
  setEntry(storedEntry() ?? firstEntry());
  addEventListener('pagehide', endTraversal);
  addEventListener('popstate', (event) => {
    const ours = endTraversal();
    const closedOverlay = !ours && closeTopOverlay();
    const entry = history.state ? storedEntry() : firstEntry();
    if (entry && !closedOverlay) {
      setEntry(entry);
      return leaveScreen();
    }
    event.stopImmediatePropagation();
    // This replaces the entry that was just left, so the history is as long as before.
    history.pushState(shown.entry, '', shown.url);
    if (!closedOverlay) leave();
  });
}
