// How an area calls the API as the signed-in customer. Each function throws an `ApiFailure`, and shows nothing.
import { settings } from '../config/settings';
import type { ApiCall } from '../contract/call';
import { IDEMPOTENCY_HEADER, refusedToken, type Envelope } from '../contract/envelope';
import { getInfo, type Customer } from '../contract/session';
import { checkAnswer, readDetail } from '../http/answer';
import { ApiFailure } from '../http/failure';
import type { RequestHeaders } from '../http/middleware';
import { postAhead, postCall } from '../http/post';
import { sessionStore } from '../storage/stores';
import { dispatch } from './runner';
import { isBusy, type Credentials, type SessionState, type TokenKind } from './state';
import { session } from './store';
import { signedInHeaders } from './tokens';

/** Starts the session if the page has not, and waits until no sign-in or renewal is under way. */
export function sessionSettled(): Promise<SessionState> {
  dispatch({ type: 'start' });
  return new Promise((resolve) => {
    if (!isBusy(session.peek())) return resolve(session.peek());
    const stop = session.subscribe((state) => {
      if (isBusy(state)) return;
      stop();
      resolve(state);
    });
  });
}

/** Runs `use` at a moment when the session has tokens. It throws if the wait for them ends in a fault. */
async function withTokens<T>(use: (tokens: Credentials) => T): Promise<T> {
  while (isBusy(session.peek())) {
    const { step, fault } = await sessionSettled();
    if (step === 'ready' && fault instanceof Error) throw fault;
  }
  const { step, tokens } = session.peek();
  if (step !== 'ready' || !tokens) throw new ApiFailure(step === 'no-host' ? 'no-host' : 'session');
  return use(tokens);
}

/**
 * Sends a request with the customer's tokens. It is sent again only after a definite refusal of a token, and only
 * once for each kind: never after a timeout or a server fault, when it may have had its effect.
 */
export async function sendSignedIn(sendRequest: (headers: RequestHeaders) => Promise<Envelope>) {
  const renewed: TokenKind[] = [];
  for (;;) {
    const { tokens, result } = await withTokens(async (used) => ({
      tokens: used,
      result: await sendRequest(signedInHeaders(used.app, used.web)).catch((error: unknown) => {
        if (error instanceof ApiFailure && error.httpStatus) return error;
        throw error;
      }),
    }));
    sessionStore.set('error_status', '0');
    const kind = refusedToken(result instanceof ApiFailure ? result.answer : result);
    if (!kind) {
      if (result instanceof ApiFailure) throw result;
      return result;
    }
    const again = renewed.includes(kind);
    await withTokens(() => dispatch({ type: 'refused', kind, tokens, again }));
    if (again) throw new ApiFailure('session');
    renewed.push(kind);
  }
}

type CustomerCall<Request, Answer> = ApiCall<Request, Answer, 'customer' | 'collaborator'>;

/** Returns the whole envelope, whatever its status. A call that creates an order passes its idempotency key. */
export function callForEnvelope<Request extends object, Answer>(
  entry: CustomerCall<Request, Answer>,
  data: NoInfer<Request>,
  key?: string,
): Promise<Envelope> {
  const extra = key && settings.idempotencyKey ? { [IDEMPOTENCY_HEADER]: key } : undefined;
  return sendSignedIn((headers) => postCall(entry, data, { ...headers, ...extra }));
}

/** Makes a call, and returns its answer after checking it against the call's definition. */
export const call = <Request extends object, Answer>(
  entry: CustomerCall<Request, Answer>,
  data: NoInfer<Request>,
  key?: string,
) => callForEnvelope(entry, data, key).then((envelope) => readDetail(entry, envelope));

/**
 * Makes and checks a read that the next screen is likely to make. The caller gets the answer, and it is also kept for
 * that screen. On a fault this returns undefined, and leaves it to that screen to show the error.
 */
export function callAhead<Request extends object, Answer>(
  entry: CustomerCall<Request, Answer>,
  data: NoInfer<Request>,
) {
  const { step, tokens } = session.peek();
  if (step !== 'ready' || !tokens) return;
  return postAhead(entry, data, signedInHeaders(tokens.app, tokens.web))
    ?.then((envelope) => checkAnswer(entry, envelope))
    .catch(() => undefined);
}

let loading: Promise<Customer> | undefined;

/** The customer's details and the API's capabilities, asked for once a page load unless that fails. */
export function loadCustomer(): Promise<Customer> {
  const { customer } = session.peek();
  if (customer) return Promise.resolve(customer);
  if (!loading) {
    loading = call(getInfo, {});
    loading.then(
      (info) => dispatch({ type: 'loaded', customer: info }),
      () => (loading = undefined),
    );
  }
  return loading;
}
