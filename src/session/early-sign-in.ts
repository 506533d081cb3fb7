// The part of sign-in that starts in the page's first script, so that its round trips overlap the download.
// It checks, stores and decides nothing: the session adopts its answers once the shell has arrived.
import { send, type Outcome } from '../bridge/send';
import { apiUrl, testingAllowed } from '../config/environment';
import { settings } from '../config/settings';
import { callPath } from '../contract/endpoint';
import { isRecord, parseJson } from '../contract/json';
import { askDevice, askToken, SIGN_IN_PATH } from '../contract/opening';
import type { Tokens } from '../contract/session';
import { postEarly } from '../http/middleware';
import { firstCalls, type MadeCall } from './first-calls';
import { isToken } from './jwt';
import { takeParam } from './take-param';
import { signedInHeaders, signInHeaders, signInRequest, storedTokensFor } from './tokens';

type Unchecked = Outcome<Record<string, unknown>>;

export interface EarlyExchange {
  signedIn: Tokens | Promise<Response>;
  calls: Promise<MadeCall[]>;
}

let early: { token: Promise<Unchecked>; device: Promise<Unchecked> } | undefined;
/**
 * The exchange that this file has started. It is null once the session has begun its first one, so none starts after.
 */
let exchanging: { appToken: string; exchange: Promise<EarlyExchange> } | null | undefined;

const tokenIn = (answer: unknown) =>
  isRecord(answer) && typeof answer.token === 'string' && isToken(answer.token) ? answer.token : undefined;

async function exchangeEarly(appToken: string, device: Promise<Unchecked>): Promise<EarlyExchange> {
  const first = firstCalls(device.then(({ value }) => value ?? {}));
  const reads = await first.reads();
  const url = apiUrl(callPath({ path: SIGN_IN_PATH }, settings));
  const signedIn = storedTokensFor(appToken) ?? postEarly(url, signInRequest(reads), signInHeaders(appToken));
  if (!('token' in signedIn)) first.prepare();

  async function makeCalls() {
    const answer = 'token' in signedIn ? signedIn : parseJson(await (await signedIn).text());
    const token = tokenIn(answer);
    const answers: unknown[] = isRecord(answer) && Array.isArray(answer.answers) ? answer.answers : [];
    return token ? first.make(signedInHeaders(appToken, token), answers) : [];
  }
  // A failure is the session's to handle, once it is there.
  return { signedIn, calls: makeCalls().catch(() => []) };
}

function begin() {
  const testToken = takeParam('test');
  const token: Promise<Unchecked> =
    testToken && testingAllowed ? Promise.resolve({ ok: true, value: { token: testToken } }) : send(askToken);
  const device = send(askDevice);
  void token.then((reply) => {
    const appToken = reply.ok && tokenIn(reply.value);
    if (appToken && exchanging !== null) exchanging = { appToken, exchange: exchangeEarly(appToken, device) };
  });
  return { token, device };
}

/** The host's two replies, still unchecked. It starts once a page load. */
export const earlySignIn = () => (early ??= begin());

/** Gives the session the exchange that is already under way, if that is for this app token. It works only once. */
export function takeEarlyExchange(appToken: string) {
  const taken = exchanging;
  exchanging = null;
  return taken?.appToken === appToken ? taken.exchange : undefined;
}
