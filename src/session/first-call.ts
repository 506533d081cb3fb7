import { appHas } from '../config/app-abilities';
import type { FirstCall } from '../contract/call';
import { postAhead } from '../http/post';
import { earlySignIn } from './early-sign-in';
import { signedInHeaders } from './exchange';

/** Asks for a screen's data the moment sign-in answers, while that screen's code still loads. */
export async function makeFirstCall(call: FirstCall) {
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
