import type { KeyObject } from 'node:crypto';
import { errors, jwtVerify, type JWTPayload, type JWTVerifyOptions } from 'jose';
import { BoundedMap } from '../bounded-map';

export type Claims = JWTPayload & { sub: string; exp: number };
export type Reading = Claims | 'expired' | 'invalid';
/** `tell` hears why a token is invalid, in words for the operator's log. */
export type TokenReader = (token: string | undefined, tell?: (reason: string) => void) => Promise<Reading>;

const LONGEST_TOKEN = 4096;
const KEPT_TOKENS = 5000;
/** Many hosts set `nbf` to the moment of signing, by a clock that may be ahead of ours. Expiry gets no such grace. */
const CLOCK_SKEW_SECONDS = 60;

const unlessExpired = (claims: Claims): Reading => (claims.exp * 1000 > Date.now() ? claims : 'expired');

/** jose names claims and algorithms, never their values. */
const reasonFor = (error: unknown) =>
  error instanceof errors.JOSEError
    ? error.message.slice(0, 200)
    : 'its "alg" header does not suit the type of the key';

/** Verifies JWTs with one key, whose type decides the algorithms. A signature is checked once, expiry always. */
export function tokenReader(key: KeyObject, expected: JWTVerifyOptions = {}): TokenReader {
  const verified = new BoundedMap<string, Claims>(KEPT_TOKENS);
  const options = { ...expected, requiredClaims: ['sub', 'exp'], clockTolerance: CLOCK_SKEW_SECONDS };
  return async (token, tell) => {
    const invalid = (reason: string): Reading => {
      tell?.(reason);
      return 'invalid';
    };
    if (!token) return invalid('none was sent');
    if (token.length > LONGEST_TOKEN) return invalid(`it is longer than ${LONGEST_TOKEN} characters`);
    const known = verified.get(token);
    if (known) return unlessExpired(known);
    try {
      const { payload } = await jwtVerify<Claims>(token, key, options);
      // Some hosts number their customers. A number too long for JSON has been rounded, maybe to another's.
      const sub: unknown = payload.sub;
      const id = Number.isSafeInteger(sub) ? String(sub) : sub;
      if (!id || typeof id !== 'string')
        return invalid('its "sub" claim is no text and no exact whole number');
      return unlessExpired(verified.keep(token, { ...payload, sub: id }));
    } catch (error) {
      return error instanceof errors.JWTExpired ? 'expired' : invalid(reasonFor(error));
    }
  };
}
