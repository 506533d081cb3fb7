// A host may hand over another customer's token in the middle of a visit. All that the page holds is the first one's.
import { normalisePhone } from '../contract/rules/phone';
import { getInfo } from '../contract/session';
import { readDetail } from '../http/answer';
import { postCall } from '../http/post';
import { leaveScreen } from '../lifecycle/current-screen';
import { signedInHeaders } from './exchange';
import { customer, sessionStatus, userPhone } from './store';
import { dropTokens } from './tokens';

/** Asks the server whose tokens these are, before any other call carries them. */
export async function areAnotherCustomers(appToken: string, webToken: string): Promise<boolean> {
  if (!userPhone.value) return false;
  const { phone } = readDetail(getInfo, await postCall(getInfo, {}, signedInHeaders(appToken, webToken)));
  return normalisePhone(phone) !== normalisePhone(customer.value?.phone ?? userPhone.value);
}

/** A page lives on until its reload has answered. From here it shows nothing, calls nothing and opens no payment. */
export function suspendPage() {
  dropTokens();
  leaveScreen();
  sessionStatus.value = 'starting';
}
