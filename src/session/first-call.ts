import { appHas } from '../config/app-abilities';
import { savesData } from '../config/save-data';
import type { FirstCall } from '../contract/call';
import { postAhead } from '../http/post';
import { earlySignIn } from './early-sign-in';
import { signedInHeaders } from './exchange';

/** Asks for a screen's data the moment sign-in answers, while that screen's code still loads. */
async function makeFirstCall(call: FirstCall) {
  const early = earlySignIn();
  const [appToken, issued, { value: device }] = await Promise.all([
    early.appToken,
    early.issued,
    early.device,
  ]);
  if (!appToken || !issued) return;
  if (call.since && !appHas(call.since, device?.appVersion ?? '')) return;
  const data = call.phoneField ? { [call.phoneField]: device?.phone_nb } : {};
  postAhead(call, data, signedInHeaders(appToken, issued.token));
}

/** The calls are for the next screen, or else for this one, where a query may change what it asks for. */
export function makeFirstCalls(json: string) {
  if (document.documentElement.dataset.prefetch ? savesData() : location.search) return;
  // A failure is the shell's to handle, once it is there.
  for (const call of JSON.parse(json) as FirstCall[]) makeFirstCall(call).catch(() => undefined);
}
