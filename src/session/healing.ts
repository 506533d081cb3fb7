// What happens when the server refuses a token in the middle of a visit.
import { send } from '../bridge/send';
import { clearCache, tokenExpire } from '../contract/bridge/core';
import { APP_TOKEN_REFUSED, WEB_TOKEN_EXPIRED, WEB_TOKEN_INVALID, type Envelope } from '../contract/envelope';
import { refresh } from '../contract/session';
import { ApiFailure, isFailure, isNetworkFault } from '../http/failure';
import { postCall } from '../http/post';
import { forgetReload, reloadOnce } from '../storage/reloads';
import { notify } from '../ui/dialogs';
import { bearer, exchange, readTokens } from './exchange';
import { requestNewToken } from './host-token';
import { goHome, goToPreviousScreen } from '../shell/leave';
import { areAnotherCustomers, suspendPage } from './same-customer';
import { sessionStatus } from './store';
import { dropTokens, keepTokens, tokens } from './tokens';

export type TokenKind = 'web' | 'app';

/** Which token an answer refuses, if any. */
export function refusedToken(answer: Envelope | undefined): TokenKind | undefined {
  if (!answer) return undefined;
  if (answer.statusCode === APP_TOKEN_REFUSED) return 'app';
  const byStatus = answer.status === WEB_TOKEN_EXPIRED || answer.status === WEB_TOKEN_INVALID;
  return byStatus || ['Token has expired', 'Token hết hạn'].includes(answer.msg.normalize())
    ? 'web'
    : undefined;
}

/** Tells the customer once, however many calls have failed, and leaves for the app. */
export function endSession(kind: TokenKind): ApiFailure {
  if (sessionStatus.value !== 'failed') {
    dropTokens();
    sessionStatus.value = 'failed';
    if (kind === 'web') void send(tokenExpire);
    void notify('Phiên đăng nhập đã hết hạn. Quý khách vui lòng mở lại từ ứng dụng.', 'Đóng').then(
      kind === 'web' ? goHome : goToPreviousScreen,
    );
  }
  return new ApiFailure('session');
}

/** For tokens that are another customer's: the page starts afresh for that one. */
export function changeCustomer(): ApiFailure {
  if (!reloadOnce('customer')) return endSession('app');
  suspendPage();
  return new ApiFailure('session');
}

async function refreshWebToken() {
  if (!tokens.refresh) throw endSession('web');
  try {
    const answer = await postCall(refresh, {}, { ...bearer(tokens.app), TOKEN: tokens.refresh });
    keepTokens(tokens.app, readTokens(answer));
    forgetReload('refresh');
  } catch (error) {
    if (isNetworkFault(error)) throw error;
    if (error instanceof ApiFailure && refusedToken(error.answer) === 'app') return renewAppToken();
    if (!isFailure(error, 'server')) throw endSession('web');
    // The refresh call itself is broken. Without stored tokens, a reload signs in from the start.
    dropTokens();
    void send(clearCache);
    throw reloadOnce('refresh') ? new ApiFailure('session') : endSession('web');
  }
}

async function renewAppToken() {
  const appToken = await requestNewToken();
  if (!appToken) throw endSession('app');
  try {
    const issued = await exchange(appToken);
    if (!(await areAnotherCustomers(appToken, issued.token))) return keepTokens(appToken, issued);
  } catch (error) {
    throw isNetworkFault(error) ? error : endSession('app');
  }
  throw changeCustomer();
}

let running: Promise<void> | undefined;

/** The renewal under way, if any. Calls wait for it rather than go out with a token known to be bad. */
export const healing = () => running;

/** Only one renewal runs at a time; whoever asks meanwhile shares it. */
export function heal(kind: TokenKind): Promise<void> {
  if (!running) {
    const done = () => (running = undefined);
    running = kind === 'web' ? refreshWebToken() : renewAppToken();
    running.then(done, done);
  }
  return running;
}
