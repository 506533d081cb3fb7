// All that the shell holds of telemetry. The sender is a lazy chunk, and nothing waits for it or fails with it.
import { TIMINGS } from '../config/timings';
import { sessionStatus } from '../session/store';
import { sessionStore } from '../storage/stores';
import { mark } from './marks';
import type * as Sender from './sender';

let view = '';

function withSender(use: (sender: typeof Sender) => Promise<void>, delay: number) {
  setTimeout(() => {
    // Without a session there is no host to give a tracking credential. That also keeps a preloaded page silent.
    if (sessionStatus.peek() === 'idle' || sessionStatus.peek() === 'no-host') return;
    import('./sender').then(use).catch(() => undefined);
  }, delay);
}

function track(target: 'apptoweb' | 'webtoapp', externalId: string, delay: number, pricesMs?: number) {
  const path = location.pathname;
  withSender((sender) => sender.sendEvent(target, path, externalId, pricesMs), delay);
}

export function trackView(id: string) {
  view = id;
  mark('shown');
  sessionStore.set('currentViewId', id);
  track('apptoweb', id, TIMINGS.tracking);
}

export const trackTap = (place: 'Head' | 'Body/DialogPopup', what: string) =>
  track('apptoweb', `${view}/${place}/${what}`, TIMINGS.tracking);

/** Not delayed: the web view may be about to close. */
export const trackHandover = (what: string) => track('webtoapp', `${view}/${what}`, 0);

export const trackMilestone = (what: string, pricesMs?: number) =>
  track('apptoweb', `${view}/Milestone/${what}`, TIMINGS.tracking, pricesMs);

export const reportError = (code: string, error: unknown) =>
  withSender((sender) => sender.sendError(code, view, error), TIMINGS.tracking);
