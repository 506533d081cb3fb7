// The one door for reloads. Each is counted outside storage, so no fault can make the page reload for ever.
import { TIMINGS } from '../config/timings';
import { pageAnswers } from '../http/reachable';
import { windowStore } from '../storage/window-store';

/** Once what a reload was meant to mend works, or when the customer asks for another try. */
export const forgetReload = (reason: string) => windowStore.set(reason);

/**
 * Reloads, and then never resolves. Otherwise it says why not: the site does not answer, the page has just
 * reloaded for this reason, or `isWanted` has turned false meanwhile.
 */
export async function reloadPage(reason: string, isWanted = () => true) {
  if (!navigator.onLine || !(await pageAnswers())) return 'unreachable';
  if (Date.now() - windowStore.get(reason) < TIMINGS.reloadMemory) return 'repeated';
  if (!isWanted()) return 'unwanted';
  windowStore.set(reason, Date.now());
  location.reload();
  return new Promise<never>(() => {});
}
