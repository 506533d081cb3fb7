import { effect } from '@preact/signals';
import { isInitServices, receive } from '../bridge/inbox';
import { host } from '../bridge/protocol';
import { testingAllowed, environment } from '../config/environment';
import { pathOf } from '../config/settings';
import { InitServices } from '../contract/bridge/core';
import { readAs } from '../contract/json';
import { isRoute } from '../links/route';
import { onDefect } from '../log/defects';
import { acceptToken } from '../session/sign-in';
import { appVersion, device } from '../session/store';
import { sessionStore } from '../storage/stores';
import { reportError } from '../telemetry/track';
import { onDeviceBack } from './back';
import { goToPreviousScreen } from './leave';
import { watchHistory } from './navigation';
import { paintTapsFirst } from '../ui/paint-first';
import { applyTheme } from './theme';
import { beginVisit } from './visit';

function onInitServices(payload: unknown) {
  const { token = '', route = '' } = readAs(InitServices, payload) ?? {};
  if (token) acceptToken(token);
  if (isRoute(route)) beginVisit(route);
  else if (location.pathname.startsWith('/preload')) beginVisit(pathOf('{buy}/home'));
}

/** Wires the shell to the window and the host. False when the page is reloading instead. */
export function startShell(): boolean {
  if (sessionStore.get('error_status') === '1') {
    sessionStore.remove('error_status');
    // Storage that cannot be written to would keep the marker, and reload for ever.
    if (!sessionStore.get('error_status')) {
      location.reload();
      return false;
    }
  }
  watchHistory(goToPreviousScreen);
  paintTapsFirst();
  effect(() => {
    host.version = appVersion.value;
    applyTheme(appVersion.value, device.value?.fontFamily);
  });
  receive((incoming) => {
    if (isInitServices(incoming)) onInitServices(incoming.payload);
    else if (incoming.name === 'backDevice') onDeviceBack();
    else return false;
    return true;
  });
  onDefect(reportError);
  addEventListener('error', (event) => reportError('UNCAUGHT', event.message));
  addEventListener('unhandledrejection', (event) => reportError('UNCAUGHT', event.reason));
  if (environment === 'staging' || (testingAllowed && /[?&]testDevtools=1(&|$)/.test(location.search))) {
    import('./console').then(({ openConsole }) => openConsole()).catch(() => undefined);
  }
  return true;
}
