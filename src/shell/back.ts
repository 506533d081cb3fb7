import { leaveScreen } from '../lifecycle/current-screen';
import { closeTopOverlay } from '../ui/overlay';
import { goHome, goToPreviousScreen } from './leave';
import { currentEntry, returnTo, traverse } from './navigation';

/**
 * `home` and `previous` are the host app's screens, and `webBack` is wherever the customer came from. `{to}` is a
 * route, and `{openerOr}` one for a screen that no other opened. `navigateWithBack` overrides these last three.
 */
export type Back = 'home' | 'previous' | 'webBack' | { to: string } | { openerOr: string } | (() => void);

/** Applies the `navigationType` query parameter. */
export function overrideBack(back: Back, navigationType: string | undefined): Back {
  if (navigationType === 'home' || navigationType === 'previous') return navigationType;
  return navigationType === 'webBack' && typeof back === 'string' ? 'webBack' : back;
}

export function goBack(back: Back) {
  // At once, though the browser takes a moment to step back.
  leaveScreen();
  if (typeof back === 'function') return back();
  if (back === 'home') return goHome();
  if (back === 'previous') return goToPreviousScreen();
  const { visit, trail, backTo } = currentEntry();
  const opener = backTo ?? trail[trail.length - 1];
  if (back !== 'webBack') returnTo('to' in back ? (backTo ?? back.to) : (opener ?? back.openerOr));
  else if (opener) returnTo(opener);
  // Another page may have linked here. In a web view that is shown again, what lies behind is the last visit.
  else if (!visit && history.length > 1) traverse(1, goToPreviousScreen);
  else goToPreviousScreen();
}

let deviceBack: Back = 'webBack';

export function setDeviceBack(back: Back) {
  deviceBack = back;
}

export function onDeviceBack() {
  if (!closeTopOverlay()) goBack(deviceBack);
}
