import { appHas } from '../config/app-abilities';
import { savesData } from '../config/save-data';
import type { FirstCall } from '../contract/call';
import { Envelope } from '../contract/envelope';
import { readAs } from '../contract/json';
import { postAhead, type RequestHeaders } from '../http/post';
import { earlySignIn } from './early-sign-in';
import { signedInHeaders } from './exchange';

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
    // The app's version is not known yet, and an app that is too old must not make its call.
    reads: calls.map(({ name, since }) => (since ? '' : name)),
    onIssued: (appToken, { token, answers }) =>
      Promise.all(
        calls.map((call, index) => makeFirstCall(call, signedInHeaders(appToken, token), answers?.[index])),
      ),
  });
}
