// The session's rules, as one pure function. docs/architecture.md draws them.
import type { Device } from '../contract/bridge/core';
import { refusedToken } from '../contract/envelope';
import { text } from '../contract/fields';
import { readAs } from '../contract/json';
import { normalisePhone } from '../contract/rules/phone';
import type { Customer } from '../contract/session';
import { isFailure, isNetworkFault } from '../http/failure';
import { decodeJwt, isToken } from './jwt';
import { isExpiry } from './refusals';
import type {
  Credentials,
  Effect,
  Result,
  SessionEvent,
  SessionState as State,
  Step,
  Transition,
} from './state';

/**
 * How often the host is asked for a new token at the start, even if it gives the same. During a visit it is asked once.
 */
const MOST_RENEWALS = 3;
/**
 * A host may answer each failure with a token that fails too. After this many, only the customer's own retry starts
 * another sign-in.
 */
const MOST_FAILURES = 3;

type Effects = (Effect | Exclude<Effect, { tokens: unknown } | { customer: unknown }>['type'] | false)[];

const stay = (state: State, ...effects: Effects): Transition => ({
  state,
  effects: effects
    .filter((effect) => effect !== false)
    .map((effect) => (typeof effect === 'string' ? { type: effect } : effect)),
});

function enter(step: Step, state: State, ...effects: Effects): Transition {
  const turn = state.turn + 1;
  const asksDevice = effects.includes('describe-device') || effects.includes('adopt-early-sign-in');
  return stay({ ...state, step, turn, deviceTurn: asksDevice ? turn : state.deviceTurn }, ...effects);
}

const isFirst = ({ owner }: State) => owner === undefined;

function fail(state: State, fault?: unknown): Transition {
  const failed = { ...state, tokens: undefined, fault, failures: state.failures + 1 };
  const forget = isFirst(state) ? !isNetworkFault(fault) && 'clear-session' : 'drop-tokens';
  return enter('failed', failed, forget, state.refused === 'web' && !state.renewals && 'report-expiry');
}

/** Everything that the page holds belongs to its owner, so it must reload for another customer. */
const switchTo = (successor: string, state: State) =>
  enter('switching', { ...state, successor, tokens: undefined, admitted: false }, 'drop-tokens');

function restart(state: State): Transition {
  if (state.successor !== undefined) return switchTo(state.successor, state);
  return enter('asking', { ...state, renewals: 0, refused: undefined }, 'ask-token', 'describe-device');
}

function renew(state: State): Transition {
  if (state.renewals >= (isFirst(state) ? MOST_RENEWALS : 1)) return fail(state);
  const forget = isFirst(state) ? 'clear-session' : 'drop-tokens';
  return enter('renewing', { ...state, renewals: state.renewals + 1 }, forget, 'renew-token');
}

/** Set `describe` if the token may be another customer's, so that the host is asked for the device's details again. */
function exchange(app: string, state: State, describe = false): Transition {
  const candidate = { app, web: '', refresh: '' };
  const device = describe && isFirst(state) ? undefined : state.device;
  return enter(
    'exchanging',
    { ...state, candidate, device },
    !isFirst(state) && 'drop-tokens',
    { type: 'exchange', tokens: candidate },
    describe && 'describe-device',
  );
}

const versionIn = (webToken: string) => readAs(text, decodeJwt(webToken)?.appVersion) ?? '';

function admit(tokens: Credentials, state: State, identified?: Customer): Transition {
  const customer = identified ?? state.customer;
  const owner = state.owner ?? normalisePhone(state.device?.phone_nb || customer?.phone || '');
  const tokenVersion = versionIn(tokens.web) || state.tokenVersion;
  const mended = { renewals: 0, refused: undefined, fault: undefined, candidate: undefined };
  return enter(
    'ready',
    { ...state, ...mended, tokens, owner, customer, tokenVersion, admitted: true },
    { type: 'store-tokens', tokens },
    identified !== undefined && { type: 'store-customer', customer: identified },
  );
}

function onIssued(tokens: Credentials, state: State): Transition {
  // The first screen waits for `get_info` only when nothing else has told the phone and the version.
  const isKnown = isFirst(state)
    ? state.device?.phone_nb && (state.device.appVersion || versionIn(tokens.web))
    : tokens.app === state.tokens?.app;
  if (isKnown) return admit(tokens, state);
  return enter('identifying', { ...state, candidate: tokens }, { type: 'identify', tokens });
}

function isSuccessor({ phone, customerId }: Customer, { owner, customer }: State) {
  if (owner === undefined) return false;
  if (customer?.customerId && customerId && customer.customerId !== customerId) return true;
  return normalisePhone(phone) !== normalisePhone(customer?.phone ?? owner);
}

function onDescribed(device: Device, state: State): Transition {
  const [was, is] = [state.device?.phone_nb ?? '', device.phone_nb].map(normalisePhone);
  return !isFirst(state) && was && is && was !== is ? switchTo(is, state) : stay({ ...state, device });
}

function onFault(error: unknown, state: State): Transition {
  const { tokens, step } = state;
  // On a network fault the old tokens stay. The waiting calls fail with it, and retrying one starts the renewal again.
  if (isNetworkFault(error) && tokens) return enter('ready', { ...state, fault: error, renewals: 0 });
  if (step !== 'refreshing' || !tokens) return isExpiry(error) ? renew(state) : fail(state, error);
  if (isFailure(error, 'server', 'refused') && refusedToken(error.answer) === 'app') return renew(state);
  const isBroken = isFailure(error, 'server') && !isExpiry(error) && error.httpStatus !== 401;
  return isBroken ? enter('reloading', state, 'drop-tokens', 'clear-cache') : exchange(tokens.app, state);
}

function onToken(token: string, state: State): Transition {
  if (isToken(token)) return exchange(token, state, isFirst(state) && state.step !== 'asking');
  if (state.step === 'asking') return renew(state);
  // Some hosts renew their token but do not answer `tokenExpire`, so ask for the token once more.
  return state.step === 'renewing' ? enter('asking-again', state, 'ask-token') : fail(state);
}

function onResult(result: Result, state: State): Transition {
  const { candidate, tokens, step } = state;
  switch (result.type) {
    case 'token':
      return onToken(result.token, state);
    case 'no-host':
      return step === 'asking' ? enter('no-host', { ...state, admitted: false }, 'await-host') : fail(state);
    case 'host-found':
      return restart(state);
    case 'described':
      return onDescribed(result.device, state);
    case 'issued': {
      const { app = '' } = (step === 'refreshing' ? tokens : candidate) ?? {};
      return onIssued({ app, web: result.issued.token, refresh: result.issued.refresh_token }, state);
    }
    case 'identified':
      if (isSuccessor(result.customer, state)) return switchTo(normalisePhone(result.customer.phone), state);
      return candidate ? admit(candidate, state, result.customer) : fail(state);
    case 'fault':
      return onFault(result.error, state);
    case 'not-reloaded':
      return tokens ? exchange(tokens.app, state) : fail(state);
  }
}

function onPushed(token: string, state: State): Transition {
  const { step, successor } = state;
  if (step === 'switching' || (step === 'failed' && state.failures > MOST_FAILURES)) return stay(state);
  if (successor !== undefined) return switchTo(successor, state);
  if (step === 'renewing' || step === 'asking-again') return onToken(token, state);
  const isOnTrial = (step === 'exchanging' || step === 'identifying') && token === state.candidate?.app;
  if (isOnTrial || !isToken(token)) return stay(state);
  // A host that shows its web view again may bring the same token, but the stored copies were cleared when the last
  // visit ended, so store them again.
  if (token === state.tokens?.app)
    return step === 'ready' ? admit(state.tokens, state, state.customer) : stay(state);
  // The host has replaced the tokens in use, so drop them now: they must not be used if the exchange fails.
  const renewals = step === 'failed' || step === 'closed' ? 0 : state.renewals;
  return exchange(token, { ...state, tokens: undefined, renewals }, true);
}

function onRefused({ kind, tokens, again }: Extract<SessionEvent, { type: 'refused' }>, state: State) {
  if (state.step !== 'ready' || !state.tokens) return stay(state);
  const refused = { ...state, refused: kind };
  if (again) return fail(refused);
  // A refusal that arrives late may be of a token that has been replaced already.
  if (tokens[kind] !== state.tokens[kind]) return stay(state);
  if (kind === 'app') return renew(refused);
  if (!state.tokens.refresh) return exchange(state.tokens.app, refused);
  return enter('refreshing', refused, { type: 'refresh', tokens: state.tokens });
}

export function transition(state: State, event: SessionEvent): Transition {
  const hasEnded = state.step === 'failed' || state.step === 'closed';
  const closed = { ...state, tokens: undefined, admitted: false, failures: 0 };
  switch (event.type) {
    case 'start':
      return state.step === 'idle' ? enter('asking', state, 'adopt-early-sign-in') : stay(state);
    case 'retry':
      return hasEnded ? restart({ ...state, failures: 0 }) : stay(state);
    case 'close':
      return state.step === 'failed' ? enter('closed', closed) : stay(state);
    case 'log-out':
      return enter('closed', { ...closed, deviceTurn: undefined, fault: undefined }, 'drop-tokens');
    case 'pushed':
      return onPushed(event.token, state);
    case 'refused':
      return onRefused(event, state);
    case 'loaded':
      if (!state.admitted) return stay(state);
      return stay(
        { ...state, customer: event.customer },
        { type: 'store-customer', customer: event.customer },
      );
    default: {
      const awaited = event.type === 'described' ? state.deviceTurn : state.turn;
      const isLate = event.turn !== awaited || (event.type === 'described' && state.successor !== undefined);
      return isLate ? stay(state) : onResult(event, state);
    }
  }
}
