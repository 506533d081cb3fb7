// The subscription's order history is opened from several areas, and its back button returns to whichever did.
import { sessionStore } from '../storage/stores';
import { isRoute } from './route';

const KEY = 'history_opener';

/** For each screen that leads to the history: its own address, or the one that back should lead to instead. */
export const setHistoryOpener = (url = location.pathname + location.search) => sessionStore.set(KEY, url);

export function historyOpener(): string | undefined {
  const stored = sessionStore.get(KEY) ?? '';
  return isRoute(stored) ? stored : undefined;
}
