import { send } from '../bridge/send';
import { appHas } from '../config/app-abilities';
import { backToHome, backToPreviousScreen, home } from '../contract/bridge/core';
import { trackHandover } from '../telemetry/track';
import { clearVisit } from '../session/clear';
import { appVersion } from '../session/store';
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
