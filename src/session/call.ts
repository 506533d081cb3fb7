// How an area calls the API as the signed-in customer. Each function throws an `ApiFailure`, and shows nothing.
import { settings } from '../config/settings';
import type { ApiCall } from '../contract/call';
import { IDEMPOTENCY_HEADER, type Envelope } from '../contract/envelope';
import { readDetail } from '../http/answer';
import { ApiFailure } from '../http/failure';
import { postAhead, postCall } from '../http/post';
import { authorised, type Sender } from './authorised';
import { signedInHeaders } from './exchange';
import { sessionSettled } from './sign-in';
import { sessionStatus } from './store';
import { tokens } from './tokens';

export async function signedIn() {
  await sessionSettled();
  if (sessionStatus.value !== 'ready')
    throw new ApiFailure(sessionStatus.value === 'no-host' ? 'no-host' : 'session');
}

/** For a request that is not plain JSON, such as an upload. */
export const sendSignedIn = (sendRequest: Sender) => signedIn().then(() => authorised(sendRequest));

type CustomerCall<Request, Answer> = ApiCall<Request, Answer, 'customer' | 'collaborator'>;

/** The whole envelope, whatever its status. A call that creates an order passes its idempotency key. */
export function callForEnvelope<Request extends object, Answer>(
  entry: CustomerCall<Request, Answer>,
  data: NoInfer<Request>,
  key?: string,
): Promise<Envelope> {
  const extra = key && settings.idempotencyKey ? { [IDEMPOTENCY_HEADER]: key } : undefined;
  return sendSignedIn((headers) => postCall(entry, data, { ...headers, ...extra }));
}

/** The entry's checked answer. */
export const call = <Request extends object, Answer>(
  entry: CustomerCall<Request, Answer>,
  data: NoInfer<Request>,
  key?: string,
) => callForEnvelope(entry, data, key).then((envelope) => readDetail(entry, envelope));

/** Starts a read that the next screen is likely to make, so that it need not wait for it. */
export const callAhead = <Request extends object, Answer>(
  entry: CustomerCall<Request, Answer>,
  data: NoInfer<Request>,
) => postAhead(entry, data, signedInHeaders(tokens.app, tokens.web));
