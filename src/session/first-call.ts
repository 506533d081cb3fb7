import { appHas } from '../config/app-abilities';
import { settings } from '../config/settings';
import { servicePath } from '../contract/service';
import { postAhead } from '../http/post';
import { signedInHeaders } from './exchange';
import { openSession } from './opening';

/** Asks the security service for a screen's data the moment sign-in answers, while that screen's code still loads. */
export async function makeFirstCall(name: string) {
  const opening = openSession();
  const attempt = await opening.attempt;
  const issued = await attempt?.issued;
  if (!attempt || !issued) return;
  const device = (await opening.device).value;
  if (name === 'detail' && !appHas('subscriptionDetail', device?.appVersion ?? '')) return;
  const data = name === 'order_history' ? { sessionPhone: device?.phone_nb } : {};
  postAhead(
    servicePath(settings),
    { type_request: name, data },
    signedInHeaders(attempt.appToken, issued.token),
  );
}
