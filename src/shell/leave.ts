import { send } from '../bridge/send';
import { appHas } from '../config/app-abilities';
import { backToHome, backToPreviousScreen, home, logout } from '../contract/bridge/core';
import { clearVisit } from '../session/clear';
import { dispatch } from '../session/runner';
import { appVersion } from '../session/store';
import { trackHandover } from '../telemetry/track';
import { endVisit } from './visit';

/** To the host app's home screen. */
export function goHome() {
  trackHandover('home');
  endVisit();
  clearVisit();
  void send(appHas('backToHome', appVersion.value) ? backToHome : home);
}

/** To the native screen that opened the pages. */
export function goToPreviousScreen() {
  trackHandover('previous');
  endVisit();
  void send(backToPreviousScreen);
}

export function logOut() {
  endVisit();
  clearVisit();
  dispatch({ type: 'log-out' });
  void send(logout);
}
