// The part of sign-in that starts in the page's first script, so that its round trip overlaps the download.
// It stores and decides nothing: the session adopts its answers once the shell has arrived.
import { send, type Outcome } from '../bridge/send';
import { testingAllowed } from '../config/environment';
import { deviceUserInfo, getToken, type Device } from '../contract/bridge/core';
import type { Tokens } from '../contract/session';
import { exchange } from './exchange';
import { isToken } from './jwt';
import { takeParam } from './take-param';

/** The host's token: '' when it gives none, and undefined when there is no host app. */
export const askHostToken = () =>
  send(getToken).then((reply) => (reply.ok ? reply.value.token : reply.code === 'NO_HOST' ? undefined : ''));

interface EarlySignIn {
  appToken: Promise<string | undefined>;
  device: Promise<Outcome<Device>>;
}

interface FirstCalls {
  /** The names of the calls whose answers may come with the sign-in's. */
  reads: () => Promise<string[]>;
  /** Runs before the session learns of the tokens, and so before any call that waits for them. */
  onIssued: (appToken: string, issued: Tokens) => unknown;
}

let early: EarlySignIn | undefined;
/** Null once the session has made an exchange its own. */
let exchanging: { appToken: string; issued: Promise<Tokens> } | null | undefined;

function begin(first?: FirstCalls): EarlySignIn {
  const testToken = takeParam('test');
  const appToken = testToken && testingAllowed ? Promise.resolve(testToken) : askHostToken();
  appToken
    .then((token = '') => {
      if (!isToken(token) || exchanging === null) return;
      const issued = Promise.resolve(first?.reads()).then((reads) => exchange(token, reads));
      exchanging = { appToken: token, issued };
      return issued.then((tokens) => first?.onIssued(token, tokens));
    })
    // A failure is the session's to handle, once it is there.
    .catch(() => undefined);
  return { appToken, device: send(deviceUserInfo) };
}

/** Starts once a page load. */
export const earlySignIn = (first?: FirstCalls) => (early ??= begin(first));

/** For the session's first exchange: the one that is under way already, if it is of this token. */
export function takeEarlyExchange(appToken: string): Promise<Tokens> | undefined {
  const taken = exchanging;
  exchanging = null;
  return taken?.appToken === appToken ? taken.issued : undefined;
}
