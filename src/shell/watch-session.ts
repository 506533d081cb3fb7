// What the page does about the session's steps. The session itself shows nothing and navigates nowhere.
import { effect } from '@preact/signals';
import { host } from '../bridge/protocol';
import { testingAllowed } from '../config/environment';
import { TIMINGS, wait } from '../config/timings';
import { leaveScreen } from '../lifecycle/current-screen';
import { loadCustomer } from '../session/call';
import { dispatch } from '../session/runner';
import type { SessionState } from '../session/state';
import { appVersion, device, lostConnection, session, sessionStatus } from '../session/store';
import { fingerprint } from '../session/tokens';
import { mark } from '../telemetry/marks';
import { showToast } from '../ui/toast';
import { forgetReload, reloadPage } from './reload';
import { applyTheme } from './theme';

/** Counted for each customer, so that a change and a change back are no loop. */
const reloadReason = ({ successor }: SessionState) =>
  successor === undefined ? 'refresh' : `customer ${fingerprint(successor)}`;

/** The customer's own tap cannot loop, so it may reload again. */
export function retrySession() {
  const state = session.peek();
  if (state.successor !== undefined) forgetReload(reloadReason(state));
  dispatch({ type: 'retry' });
}

/** A dead connection fires no `online` when it mends, so coming back to the page counts too. */
function retryIfLost() {
  if (lostConnection.peek() && !document.hidden) retrySession();
}

function onStep(state: SessionState, before: SessionState) {
  const { step, turn } = state;
  // A page lives on until its reload has answered. From here it opens no payment and shows no dialog.
  if (step === 'switching') leaveScreen();
  if (step === 'switching' || step === 'reloading') {
    void reloadPage(reloadReason(state), () => session.peek().turn === turn).then(() =>
      dispatch({ type: 'not-reloaded', turn }),
    );
  } else if (step === 'renewing' && state.owner === undefined && testingAllowed) {
    showToast('Phiên đăng nhập đang được gia hạn. Xin vui lòng chờ trong giây lát', TIMINGS.renewalNotice);
  } else if (step === 'ready' && before.step === 'refreshing' && !state.fault) forgetReload('refresh');
}

export function watchSession() {
  let before = session.peek();
  session.subscribe((state) => {
    const previous = before;
    before = state;
    if (state.turn !== previous.turn) onStep(state, previous);
  });
  sessionStatus.subscribe((status) => {
    if (status !== 'ready') return;
    mark('signedIn');
    // After the first screen's own calls. Whoever needs the details asks again.
    wait(0)
      .then(loadCustomer)
      .catch(() => undefined);
  });
  addEventListener('online', retryIfLost);
  document.addEventListener('visibilitychange', retryIfLost);
  effect(() => {
    host.version = appVersion.value;
    applyTheme(appVersion.value, device.value?.fontFamily);
  });
}
