import { send } from '../bridge/send';
import { appHas } from '../config/app-abilities';
import { backToHome, backToPreviousScreen, home } from '../contract/bridge/core';
import { noteDeparture } from '../shell/departures';
import { trackHandover } from '../telemetry/track';
import { clearVisit } from './clear';
import { appVersion } from './store';

/** To the host app's home screen. */
export function goHome() {
  noteDeparture();
  trackHandover('home');
  clearVisit();
  void send(appHas('backToHome', appVersion.value) ? backToHome : home);
}

/** To the native screen that opened the pages. */
export function goToPreviousScreen() {
  noteDeparture();
  trackHandover('previous');
  void send(backToPreviousScreen);
}
