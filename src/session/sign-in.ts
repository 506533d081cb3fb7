import { send, type Outcome } from '../bridge/send';
import { testingAllowed } from '../config/environment';
import { TIMINGS, wait } from '../config/timings';
import { deviceUserInfo, type Device } from '../contract/bridge/core';
import { text } from '../contract/fields';
import { readAs } from '../contract/json';
import { ApiFailure, isFailure, isNetworkFault } from '../http/failure';
import { showFailure } from '../shell/failures';
import { forgetReload, reloadOnce } from '../storage/reloads';
import { sessionStore } from '../storage/stores';
import { showToast } from '../ui/toast';
import { clearSession } from './clear';
import { loadCustomer } from './customer';
import { changeCustomer } from './healing';
import { offerToken, requestNewToken } from './host-token';
import { decodeJwt } from './jwt';
import { goToPreviousScreen } from '../shell/leave';
import { attemptWith, closeOpening, openSession, type Attempt } from './opening';
import { areAnotherCustomers, suspendPage } from './same-customer';
import { appVersion, device, sessionStatus, tokenVersion, userPhone } from './store';
import { keepTokens, tokens } from './tokens';

/** New tokens that the host may offer, changed or not, before the customer is sent back. */
const MOST_RENEWALS = 3;

/** A newer sign-in makes every older one stop at its next step. */
let latest = 0;
/** Whose data the stores of this page hold. */
let signedInAs = '';

const keepDevice = (reply: Outcome<Device>) => {
  if (reply.ok) device.value = reply.value;
};

function giveUp() {
  sessionStatus.value = 'failed';
  goToPreviousScreen();
}

const isExpiry = (error: unknown) =>
  error instanceof ApiFailure && Math.max(error.answer?.status ?? 0, error.answer?.statusCode ?? 0) > 1000;

/** True when the host has described another customer than the page's. */
function reloadsForAnother(): boolean {
  if (!signedInAs || signedInAs === userPhone.value) return false;
  suspendPage();
  location.reload();
  return true;
}

async function becomeReady(webToken: string) {
  tokenVersion.value = readAs(text, decodeJwt(webToken)?.appVersion) ?? '';
  // The first screen waits for this call only when nothing else has told the phone and the version.
  if (userPhone.value && appVersion.value)
    wait(0)
      .then(loadCustomer)
      .catch(() => undefined);
  else await loadCustomer();
  sessionStore.set('appVer', appVersion.value);
  sessionStore.set('platformUser', device.value?.systemName ?? '');
  forgetReload('token');
  if (reloadsForAnother()) return;
  signedInAs = userPhone.value;
  sessionStatus.value = 'ready';
}

function onSignInFailure(error: unknown) {
  if (isFailure(error, 'session')) return;
  if (!isNetworkFault(error)) clearSession();
  if (isFailure(error, 'server')) return giveUp();
  sessionStatus.value = 'failed';
  void showFailure(error, { retry: restartSession });
}

async function signIn(first: Attempt) {
  const mine = ++latest;
  let attempt = first;
  for (let renewals = 1; ; renewals++) {
    try {
      const issued = await attempt.issued;
      const isNew = issued && signedInAs && attempt.appToken !== tokens.app;
      const isForeign = isNew && (await areAnotherCustomers(attempt.appToken, issued.token));
      if (mine !== latest) return;
      if (isForeign) return void changeCustomer();
      if (issued) {
        keepTokens(attempt.appToken, issued);
        return await becomeReady(issued.token);
      }
    } catch (error) {
      if (mine !== latest) return;
      if (!isExpiry(error)) return onSignInFailure(error);
    }
    clearSession();
    if (testingAllowed) {
      showToast('Phiên đăng nhập đang được gia hạn. Xin vui lòng chờ trong giây lát', TIMINGS.renewalNotice);
    }
    const token = await requestNewToken();
    if (!token && reloadOnce('token')) return;
    if (!token || renewals > MOST_RENEWALS) return giveUp();
    attempt = attemptWith(token);
  }
}

/** Signs in with the host's token, unless that has begun already. */
export function startSession() {
  if (sessionStatus.value !== 'idle') return;
  sessionStatus.value = 'starting';
  const mine = ++latest;
  const opening = openSession();
  closeOpening();
  void opening.device.then(keepDevice);
  void opening.attempt.then((attempt) => {
    if (mine !== latest) return;
    if (attempt) void signIn(attempt);
    else sessionStatus.value = 'no-host';
  });
}

/** Starts the session if the page has not, and waits until it is ready or has failed. */
export async function sessionSettled() {
  startSession();
  let unsubscribe = () => {};
  await new Promise<void>((resolve) => {
    unsubscribe = sessionStatus.subscribe((status) => {
      if (status !== 'starting' && status !== 'idle') resolve();
    });
  });
  unsubscribe();
}

export function restartSession() {
  sessionStatus.value = 'idle';
  startSession();
}

/** For `initServices`: the host hands over a token of its own accord. */
export function acceptToken(token: string) {
  if (offerToken(token)) return;
  if (sessionStatus.value !== 'ready') sessionStatus.value = 'starting';
  const attempt = attemptWith(token);
  const described = send(deviceUserInfo).then(keepDevice);
  // The token may be another customer's, which the host's description shows soonest.
  void (signedInAs
    ? described.then(() => (reloadsForAnother() ? undefined : signIn(attempt)))
    : signIn(attempt));
}
