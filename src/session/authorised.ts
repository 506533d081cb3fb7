import type { Envelope } from '../contract/envelope';
import { ApiFailure } from '../http/failure';
import type { RequestHeaders } from '../http/post';
import { sessionStore } from '../storage/stores';
import { signedInHeaders } from './exchange';
import { endSession, heal, healing, refusedToken, type TokenKind } from './healing';
import { tokens } from './tokens';

export type Sender = (headers: RequestHeaders) => Promise<Envelope>;

/**
 * Sends a request with the customer's tokens. It is sent again only after a definite refusal of a token, and only
 * once for each kind: never after a timeout or a server fault, when it may have had its effect.
 */
export async function authorised(sendRequest: Sender): Promise<Envelope> {
  const renewed: TokenKind[] = [];
  for (;;) {
    if (healing()) await healing();
    const used = { ...tokens };
    if (!used.web) throw new ApiFailure('session');
    const result = await sendRequest(signedInHeaders(used.app, used.web)).catch((error: unknown) => {
      if (error instanceof ApiFailure && error.httpStatus) return error;
      throw error;
    });
    sessionStore.set('error_status', '0');
    const kind = refusedToken(result instanceof ApiFailure ? result.answer : result);
    if (!kind) {
      if (result instanceof ApiFailure) throw result;
      return result;
    }
    if (renewed.includes(kind)) throw endSession(kind);
    renewed.push(kind);
    // The renewal under way may be of the other token, and leave this one as it is.
    if (healing()) await healing();
    // A refusal that arrives late may be of a token that has been replaced already.
    if (tokens[kind] === used[kind]) await heal(kind);
  }
}
