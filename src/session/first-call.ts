import { appHas } from '../config/app-abilities';
import { savesData } from '../config/save-data';
import { TIMINGS, wait } from '../config/timings';
import type { Device } from '../contract/bridge/core';
import type { FirstCall } from '../contract/call';
import { Envelope } from '../contract/envelope';
import { readAs } from '../contract/json';
import { postAhead, type RequestHeaders } from '../http/post';
import { earlySignIn } from './early-sign-in';
import { signedInHeaders } from './exchange';

/** An app that is too old must not make its call. */
const isAllowed = ({ since }: FirstCall, device?: Device) =>
  !since || appHas(since, device?.appVersion ?? '');

/** Where the app's version decides, sign-in waits a moment for it. */
async function nameToRead(call: FirstCall) {
  const reply = call.since && (await Promise.race([earlySignIn().device, wait(TIMINGS.appVersion)]));
  return isAllowed(call, reply?.value) ? call.name : '';
}

/** Takes a screen's data from the sign-in's answer, or else asks for it at once, while the screen's code loads. */
async function makeFirstCall(call: FirstCall, headers: RequestHeaders, answer: unknown) {
  const device = (call.since ?? call.phoneField) ? (await earlySignIn().device).value : undefined;
  if (!isAllowed(call, device)) return;
  const data = call.phoneField ? { [call.phoneField]: device?.phone_nb } : {};
  void postAhead(call, data, headers, readAs(Envelope, answer));
}

/** The calls are for the next screen, or else for this one, where a query may change what it asks for. */
export function signInWithFirstCalls(json: string) {
  const isWanted = !(document.documentElement.dataset.prefetch ? savesData() : location.search);
  const calls = isWanted ? (JSON.parse(json) as FirstCall[]) : [];
  earlySignIn({
    reads: () => Promise.all(calls.map(nameToRead)),
    onIssued: (appToken, { token, answers }) =>
      Promise.all(
        calls.map((call, index) => makeFirstCall(call, signedInHeaders(appToken, token), answers?.[index])),
      ),
  });
}
