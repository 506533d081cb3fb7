// Performs the session's effects and feeds their results back. It decides nothing.
import { batch } from '@preact/signals';
import { checkReply, send, type Outcome } from '../bridge/send';
import { hasHost } from '../bridge/transport';
import { TIMINGS, wait } from '../config/timings';
import { clearCache, deviceUserInfo, getToken, tokenExpire, type Device } from '../contract/bridge/core';
import { getInfo, type Customer, type Tokens } from '../contract/session';
import { readDetail } from '../http/answer';
import { postCall } from '../http/post';
import { sessionStore } from '../storage/stores';
import { clearSession } from './clear';
import { earlySignIn } from './early-sign-in';
import { exchange, refreshTokens } from './exchange';
import { offerToken, requestNewToken } from './host-token';
import type { Effect, Result, SessionEvent } from './state';
import { appVersion, device, session } from './store';
import { dropTokens, keepTokens, signedInHeaders } from './tokens';
import { transition } from './transitions';

function storeCustomer(info: Customer) {
  const stored = {
    customerId: info.customerId,
    customer_id: info.customerId,
    fullname: info.fullname,
    phone_nb: info.phone,
    address: info.address,
    is_account_test: info.is_account_test ? '1' : '0',
    version_app: info.appVersion,
    list_contract: JSON.stringify(info.listContract),
    email: info.email,
  };
  for (const [key, value] of Object.entries(stored)) sessionStore.set(key, value);
}

function perform(effect: Effect, report: (result: Result) => void): unknown {
  const onToken = (token?: string) =>
    report(token === undefined ? { type: 'no-host' } : { type: 'token', token });
  const onHostToken = (reply: Outcome<Tokens>) =>
    onToken(reply.ok ? reply.value.token : reply.code === 'NO_HOST' ? undefined : '');
  const onDevice = (reply: Outcome<Device>) => reply.ok && report({ type: 'described', device: reply.value });
  const onIssued = (issued: Tokens) => report({ type: 'issued', issued });
  const onFault = (error: unknown) => report({ type: 'fault', error });

  switch (effect.type) {
    case 'adopt-early-sign-in':
      void earlySignIn().device.then((reply) => onDevice(checkReply(deviceUserInfo, reply)));
      return earlySignIn().token.then((reply) => onHostToken(checkReply(getToken, reply)));
    case 'ask-token':
      return send(getToken).then(onHostToken);
    case 'renew-token':
      return requestNewToken().then(onToken);
    case 'describe-device':
      return send(deviceUserInfo).then(onDevice);
    case 'await-host':
      return wait(TIMINGS.lateHostPoll).then(() =>
        hasHost() ? report({ type: 'host-found' }) : void perform(effect, report),
      );
    case 'exchange':
      return exchange(effect.tokens.app).then(onIssued, onFault);
    case 'refresh':
      return refreshTokens(effect.tokens).then(onIssued, onFault);
    case 'identify':
      return postCall(getInfo, {}, signedInHeaders(effect.tokens.app, effect.tokens.web))
        .then((answer) => readDetail(getInfo, answer))
        .then((customer) => report({ type: 'identified', customer }), onFault);
    case 'store-tokens':
      sessionStore.set('appVer', appVersion.peek());
      sessionStore.set('platformUser', device.peek()?.systemName ?? '');
      return keepTokens(effect.tokens);
    case 'store-customer':
      return storeCustomer(effect.customer);
    case 'report-expiry':
      return send(tokenExpire);
    case 'clear-cache':
      return send(clearCache);
    case 'drop-tokens':
      return dropTokens();
    case 'clear-session':
      return clearSession();
  }
}

export function dispatch(event: SessionEvent) {
  const { state, effects } = transition(session.peek(), event);
  // The batch makes watchers see a new state only after its effects have started.
  batch(() => {
    session.value = state;
    for (const effect of effects) perform(effect, (result) => dispatch({ ...result, turn: state.turn }));
  });
}

/** For `initServices`. A mini-app's call may be waiting for the token too. */
export function acceptToken(token: string) {
  dispatch({ type: 'pushed', token });
  offerToken(token);
}
