import { isInitServices, readReply, receive } from '../bridge/inbox';
import { testingAllowed, environment } from '../config/environment';
import { pathOf } from '../config/settings';
import { InitServices } from '../contract/bridge/core';
import { isRoute } from '../links/route';
import { onDefect } from '../log/defects';
import { acceptToken } from '../session/runner';
import { reportError } from '../telemetry/track';
import { paintTapsFirst } from '../ui/paint-first';
import { onDeviceBack } from './back';
import { goToPreviousScreen } from './leave';
import { watchHistory } from './navigation';
import { beginVisit } from './visit';
import { watchSession } from './watch-session';

function onInitServices(payload: unknown) {
  const { token = '', route = '' } = readReply('initServices', InitServices, payload) ?? {};
  if (token) acceptToken(token);
  if (isRoute(route)) beginVisit(route);
  else if (location.pathname.startsWith('/preload')) beginVisit(pathOf('{buy}/home'));
}

/** Wires the shell to the window and the host. */
export function startShell() {
  watchHistory(goToPreviousScreen);
  paintTapsFirst();
  watchSession();
  receive((incoming) => {
    if (isInitServices(incoming)) onInitServices(incoming.payload);
    else if (incoming.name === 'backDevice') onDeviceBack();
    else return false;
    return true;
  });
  onDefect(reportError);
  addEventListener('error', (event) => reportError('UNCAUGHT', event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => reportError('UNCAUGHT', event.reason));
  if (environment === 'staging' || (testingAllowed && /[?&]testDevtools=1(&|$)/.test(location.search))) {
    import('./console').then(({ openConsole }) => openConsole()).catch(() => undefined);
  }
}
