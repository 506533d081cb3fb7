// How an area calls the API as the signed-in customer. Each function throws an `ApiFailure`, and shows nothing.
import { settings } from '../config/settings';
import { IDEMPOTENCY_HEADER, type Envelope } from '../contract/envelope';
import type { Shape } from '../contract/json';
import { readDetail } from '../http/answer';
import { ApiFailure } from '../http/failure';
import { post, postAhead } from '../http/post';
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

/** The whole envelope, whatever its status. A call that creates an order passes its idempotency key. */
export function callForEnvelope(path: string, body: object, key?: string): Promise<Envelope> {
  const extra = key && settings.idempotencyKey ? { [IDEMPOTENCY_HEADER]: key } : undefined;
  return sendSignedIn((headers) => post(path, body, { ...headers, ...extra }));
}

/** The checked `detail` of a call that succeeds with status 1. */
export const call = <T>(path: string, body: object, shape: Shape<T>, key?: string) =>
  callForEnvelope(path, body, key).then((answer) => readDetail(answer, shape));

/** `call` for the paths that take `{type_request, data}`. */
export const callEvent = <T>(
  path: string,
  type_request: string,
  data: object,
  shape: Shape<T>,
  key?: string,
) => call(path, { type_request, data }, shape, key);

/** Starts a read that the next screen is likely to make, so that it need not wait for it. */
export const callAhead = (path: string, body: object) =>
  postAhead(path, body, signedInHeaders(tokens.app, tokens.web));
