// The checks of the bridge that need nobody's hand. They send as the pages do, and listen more closely.
import { isFailure, send } from 'telco-webview/kit';
import { isInitServices, readIncoming, type Incoming } from '../../src/bridge/inbox';
import { currentProtocol, encode, host } from '../../src/bridge/protocol';
import { hasHost, postToHost } from '../../src/bridge/transport';
import { TIMINGS, wait } from '../../src/config/timings';
import { deviceUserInfo, getToken, InitServices, tokenExpire } from '../../src/contract/bridge/core';
import { CALLBACKS, LIMITS, type Callback, type Message } from '../../src/contract/bridge/message';
import { readAs } from '../../src/contract/json';
import { isPhone, normalisePhone } from '../../src/contract/rules/phone';
import { isAtLeast } from '../../src/contract/rules/version';
import { isNetworkFault } from '../../src/http/failure';
import { exchange } from '../../src/session/exchange';
import { isToken } from '../../src/session/jwt';
import { dropTokens } from '../../src/session/tokens';
import { fail, pass, untried, type Finding } from './findings';

const SLOW_MS = LIMITS.token / 2;
const API_MS = 10_000;

/** It breaks a reply that is joined from strings, and on an old engine one whose U+2028 is left raw. */
const AWKWARD_ID = `it's "Việt" \\ \u2028`;

/** Undefined stands for a call that the page could not read. */
type Heard = (Incoming | undefined)[];

/** Runs `act` with every call of a callback noted, also those that the page ignores. */
async function overhearing<T>(act: (heard: Heard) => Promise<T>): Promise<T> {
  const globals = window as unknown as Record<Callback, (raw: unknown) => void>;
  const heard: Heard = [];
  const undo = CALLBACKS.map((callback) => {
    const own = globals[callback];
    globals[callback] = (raw) => {
      heard.push(readIncoming(callback, raw));
      own(raw);
    };
    return () => (globals[callback] = own);
  });
  const result = await act(heard);
  for (const restore of undo) restore();
  return result;
}

/** The first value that `look` gives within the limit. */
async function watchFor<T>(look: () => T, limit: number): Promise<T> {
  const deadline = Date.now() + limit;
  while (!look() && Date.now() < deadline) await wait(TIMINGS.hostPoll);
  return look();
}

/** `problem` is what any reply can suffer from. A slow or repeated one still has its `value`. */
const ask = <Reply>(message: Message<void, Reply>, slowMs = SLOW_MS) =>
  overhearing(async (heard): Promise<{ value?: Reply; problem?: Finding; took: string }> => {
    const started = Date.now();
    const outcome = await send(message);
    const ms = Date.now() - started;
    const took = `${message.type} was answered in ${ms} ms.`;
    if (!outcome.ok) {
      const problem =
        outcome.code === 'HOST_FAILED'
          ? fail('refused by the app', `${message.type} failed in the app.`)
          : heard.length
            ? fail('unreadable reply', `The app called back, with nothing that answers ${message.type}.`)
            : fail('no reply', `Nothing came for ${message.type}.`);
      return { problem, took };
    }
    await wait(TIMINGS.repeatedAnswer);
    const copies = heard.filter((one) => one && [message.type, message.legacy, ''].includes(one.name)).length;
    const problem =
      copies > 1
        ? fail('repeated reply', `${message.type} was answered ${copies} times.`)
        : ms > slowMs
          ? fail('slow reply', took)
          : undefined;
    return { value: outcome.value, problem, took };
  });

export const checkChannel = async () =>
  (await watchFor(hasHost, TIMINGS.hostWait))
    ? pass('The app has put its object into the page.')
    : fail('no channel', 'None of the objects named in the bridge setting is there.');

/** What an app prints when it has no token. It would fit into a header. */
const NOTHING = /^(null|nil|undefined|\(null\)|<null>)$/i;

export async function checkToken(): Promise<{ finding: Finding; token: string }> {
  const { value, problem, took } = await ask(getToken);
  const token = value && isToken(value.token) && !NOTHING.test(value.token) ? value.token : '';
  const unusable = value && !token && fail('no token', 'The reply has no token that can go into a header.');
  return { finding: unusable || (problem ?? pass(took)), token };
}

/** Also tells the bridge the app's version, as signing in does. */
export async function checkDevice(): Promise<Finding> {
  const { value, problem, took } = await ask(deviceUserInfo);
  if (value) {
    host.version = value.appVersion;
    if (!isAtLeast(value.appVersion, '0.0.1')) return fail('no version', 'appVersion is not a version.');
    if (value.phone_nb && !isPhone(normalisePhone(value.phone_nb)))
      return fail('wrong phone', 'phone_nb is not a Vietnamese mobile number.');
  }
  return problem ?? pass(`App ${host.version} on ${value?.systemName || 'an unnamed system'}. ${took}`);
}

/** The opening messages carry both forms. This one has only the form that all later ones will have. */
export async function checkProtocol(): Promise<Finding> {
  const protocol = currentProtocol();
  if (!protocol) return untried('The app has not told its version.');
  const { value } = await ask(deviceUserInfo);
  if (!value) return fail('wrong protocol', `App ${host.version} gets ${protocol}, and does not answer it.`);
  if (protocol === 'v1') return pass('v1.');
  const echoed = await overhearing((heard) => {
    postToHost(encode(protocol, deviceUserInfo, AWKWARD_ID, {}));
    return watchFor(() => heard.some((one) => one?.id === AWKWARD_ID), LIMITS.token);
  });
  return echoed
    ? pass(`${protocol}, with ids echoed.`)
    : fail('id not echoed', 'An id with quotes, a backslash and U+2028 did not come back.');
}

const isRefusal = (error: unknown) =>
  isFailure(error, 'refused') || (isFailure(error, 'server') && [401, 403].includes(error.httpStatus ?? 0));

export function checkSignIn(token: string): Promise<Finding> {
  if (!token) return Promise.resolve(untried('The app gave no token.'));
  const unreachable = fail('API unreachable', 'The sign-in call got no answer.');
  // A sign-in that is stored for this token would answer in the API's place.
  dropTokens();
  const answered = exchange(token).then(
    () => pass("The API accepts the app's token."),
    (error: unknown) => {
      if (isNetworkFault(error)) return unreachable;
      return isRefusal(error)
        ? fail('token refused', 'The API does not sign this token in.')
        : fail('API fault', 'The answer to the sign-in call is not as specified.');
    },
  );
  return Promise.race([answered, wait(API_MS).then(() => unreachable)]);
}

/** A new token proves nothing until the API has taken it. */
async function checkRenewed(token: string, how: string): Promise<Finding> {
  const finding = await checkSignIn(token);
  if (finding.verdict !== 'fail') return pass(`${how} The API accepts the new token.`);
  return finding.fault === 'token refused'
    ? fail('new token refused', 'The API does not sign the new token in.')
    : untried(`${how} The API gave no verdict on the new token.`);
}

export const checkRenewal = (oldToken: string) =>
  overhearing(async (heard) => {
    const isNew = (token = '') => isToken(token) && token !== oldToken;
    const findUnasked = () =>
      heard
        .map((one) => (one && isInitServices(one) ? readAs(InitServices, one.payload)?.token : ''))
        .find(isNew);
    const started = Date.now();
    // The app asks its own back end, so any time within the limit is fine.
    const { value, problem, took } = await ask(tokenExpire, Infinity);
    if (value && isNew(value.token)) return problem ?? checkRenewed(value.token, took);
    const unasked = await watchFor(findUnasked, started + TIMINGS.tokenRenewal - Date.now());
    if (unasked) return checkRenewed(unasked, 'A new token came through initServices.');
    return (!value && problem) || fail('token not renewed', 'The app gave the same token, or none.');
  });
