import { appHas } from '../config/app-abilities';
import type { FirstCall } from '../contract/call';
import { postAhead } from '../http/post';
import { signedInHeaders } from './exchange';
import { openSession } from './opening';

/** Asks for a screen's data the moment sign-in answers, while that screen's code still loads. */
export async function makeFirstCall(call: FirstCall) {
  const opening = openSession();
  const attempt = await opening.attempt;
  const issued = await attempt?.issued;
  if (!attempt || !issued) return;
  const device = (await opening.device).value;
  if (call.since && !appHas(call.since, device?.appVersion ?? '')) return;
  const data = call.phoneField ? { [call.phoneField]: device?.phone_nb } : {};
  postAhead(call, data, signedInHeaders(attempt.appToken, issued.token));
}
