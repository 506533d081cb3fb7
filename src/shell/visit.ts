// A host may hide its web view rather than close it, and show it again later. Each showing starts with no history.
import { signal } from '@preact/signals';
import { forgetAnswersAhead } from '../http/post';
import { leaveScreen } from '../lifecycle/current-screen';
import { mark, marks } from '../telemetry/marks';
import { address, countVisit, firstEntry } from './history-entry';
import { currentEntry, navigate, setEntry } from './navigation';

/** Changes when the host opens a route afresh: the screen is built anew, even if it is the one on show. */
export const screenKey = signal(0);

/** The entry at which the customer left for the app. */
let leftAt: unknown;

export function endVisit() {
  countVisit();
  forgetAnswersAhead();
  setEntry(firstEntry());
  leftAt = currentEntry();
  leaveScreen();
}

/** For the route of `initServices`. A host that only renews its token may name the route on show again. */
export function beginVisit(url: string) {
  if (url === address() && leftAt !== currentEntry()) return;
  endVisit();
  leftAt = undefined;
  // On a page that has shown nothing yet, the customer has been waiting since it began to load.
  if (marks.has('shown')) mark('opened');
  navigate(url, true);
  screenKey.value++;
}
