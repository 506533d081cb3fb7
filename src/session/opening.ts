// The part of sign-in that starts in the page's first script, so that its round trip overlaps the download.
import { send, type Outcome } from '../bridge/send';
import { testingAllowed } from '../config/environment';
import { deviceUserInfo, getToken, type Device } from '../contract/bridge/core';
import type { Tokens } from '../contract/session';
import { exchange } from './exchange';
import { isToken } from './jwt';
import { takeParam } from './take-param';
import { storedTokensFor } from './tokens';

export interface Attempt {
  appToken: string;
  /** Absent when the host gave no usable token. */
  issued?: Promise<Tokens>;
}

export function attemptWith(appToken: string): Attempt {
  if (!isToken(appToken)) return { appToken };
  const issued = Promise.resolve(storedTokensFor(appToken) ?? exchange(appToken));
  // It may fail before the shell is there to handle that.
  issued.catch(() => undefined);
  return { appToken, issued };
}

interface Opening {
  /** Undefined when there is no host app. */
  attempt: Promise<Attempt | undefined>;
  device: Promise<Outcome<Device>>;
}

let opening: Opening | undefined;

async function firstAttempt(): Promise<Attempt | undefined> {
  const testToken = takeParam('test');
  if (testToken && testingAllowed) return attemptWith(testToken);
  const reply = await send(getToken);
  if (reply.ok) return attemptWith(reply.value.token);
  return reply.code === 'NO_HOST' ? undefined : { appToken: '' };
}

/** Starts once; later calls get the same opening until `closeOpening`. */
export const openSession = () => (opening ??= { attempt: firstAttempt(), device: send(deviceUserInfo) });

export function closeOpening() {
  opening = undefined;
}
