import { send } from '../bridge/send';
import { TIMINGS } from '../config/timings';
import { tokenExpire } from '../contract/bridge/core';
import { isToken } from './jwt';

let deliver: ((token: string) => void) | undefined;
let request: Promise<string> | undefined;

/** Tells the host that its token has expired, and waits for a new one; '' when none comes in time. */
export const requestNewToken = () =>
  (request ??= new Promise<string>((resolve) => {
    const timer = setTimeout(() => finish(''), TIMINGS.tokenRenewal);
    function finish(token: string) {
      clearTimeout(timer);
      deliver = request = undefined;
      call.cancel();
      resolve(token);
    }
    deliver = finish;
    // Sent from a later microtask, since a host may answer before postMessage returns.
    const call = { cancel: () => {} };
    void Promise.resolve().then(async () => {
      const sent = send(tokenExpire);
      call.cancel = sent.cancel;
      const reply = await sent;
      if (reply.ok && deliver === finish) offerToken(reply.value.token);
    });
  }));

/** Hands over a token that the host sent unasked. False when nothing was waiting for one. */
export function offerToken(token: string): boolean {
  if (!deliver) return false;
  if (isToken(token)) deliver(token);
  return true;
}
