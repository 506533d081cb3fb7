import { send } from '../bridge/send';
import { TIMINGS } from '../config/timings';
import { tokenExpire } from '../contract/bridge/core';
import { isToken } from './jwt';

let deliver: ((token: string) => void) | undefined;
let request: Promise<string> | undefined;

/** Hands a token that the host has sent to whatever waits for one. */
export function offerToken(token: string) {
  if (isToken(token)) deliver?.(token);
}

async function askHost(): Promise<string> {
  // The token comes as the reply or through `initServices`, so an empty reply does not end the wait.
  const arrival = new Promise<string>((resolve) => {
    deliver = resolve;
    setTimeout(resolve, TIMINGS.tokenRenewal, '');
  });
  const call = send(tokenExpire);
  void call.then((reply) => reply.ok && offerToken(reply.value.token));
  const token = await arrival;
  call.cancel();
  deliver = request = undefined;
  return token;
}

/** Tells the host that its token has expired, and waits for a new one; '' when none comes in time. */
export const requestNewToken = () => (request ??= askHost());
