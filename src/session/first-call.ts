import { appHas } from '../config/app-abilities';
import { savesData } from '../config/save-data';
import { TIMINGS, wait } from '../config/timings';
import type { FirstCall } from '../contract/call';
import { Envelope } from '../contract/envelope';
import { readAs } from '../contract/json';
import { postAhead, type RequestHeaders } from '../http/post';
import { earlySignIn } from './early-sign-in';
import { signedInHeaders } from './exchange';

/** An app that is too old must not make its call, so that one waits a moment for the app's version. */
async function nameToRead({ name, since }: FirstCall) {
  if (!since) return name;
  const device = await Promise.race([earlySignIn().device, wait(TIMINGS.appVersion)]);
  return appHas(since, device?.value?.appVersion ?? '') ? name : '';
}

/** Takes a screen's data from the sign-in's answer, or else asks for it at once, while the screen's code loads. */
async function makeFirstCall(call: FirstCall, headers: RequestHeaders, answer: unknown) {
  const device = (call.since ?? call.phoneField) ? (await earlySignIn().device).value : undefined;
  if (call.since && !appHas(call.since, device?.appVersion ?? '')) return;
  const data = call.phoneField ? { [call.phoneField]: device?.phone_nb } : {};
  postAhead(call, data, headers, readAs(Envelope, answer));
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
