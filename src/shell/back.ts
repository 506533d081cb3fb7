import { goHome, goToPreviousScreen } from '../session/leave';
import { sessionStore } from '../storage/stores';
import { closeTopOverlay } from '../ui/overlay';
import { noteDeparture } from './departures';
import { historyBack, navigate } from './navigation';

/** `home` and `previous` are the host app's screens, `webBack` is the browser's history, and `{to}` a route. */
export type Back = 'home' | 'previous' | 'webBack' | { to: string } | (() => void);

/** A query that a screen saves before it opens a side form, for the way back. */
export const SAVED_QUERY_KEY = 'save_data_vat';

/** Applies the `navigationType` query parameter. */
export function overrideBack(back: Back, navigationType: string | undefined): Back {
  if (navigationType === 'home' || navigationType === 'previous') return navigationType;
  return navigationType === 'webBack' && typeof back === 'string' ? 'webBack' : back;
}

export function goBack(back: Back) {
  // At once: the route changes a frame later, or half a second later with no history to go back in.
  noteDeparture();
  if (typeof back === 'function') back();
  else if (back === 'home') goHome();
  else if (back === 'previous') goToPreviousScreen();
  else if (back === 'webBack') historyBack();
  else navigate(back.to.includes('?') ? back.to : back.to + (sessionStore.get(SAVED_QUERY_KEY) ?? ''));
}

let deviceBack: Back = 'previous';

export function setDeviceBack(back: Back) {
  deviceBack = back;
}

export function onDeviceBack() {
  if (!closeTopOverlay()) goBack(deviceBack);
}
