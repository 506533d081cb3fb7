import type { KeyObject } from 'node:crypto';
import { decodeProtectedHeader, errors, jwtVerify, type CryptoKey, type JWTPayload } from 'jose';
import { BoundedMap } from '../bounded-map';
import type { Log } from '../log';
import { KEYS_FRESH_MS, type KeySet } from './key-set';
import { attempt } from './secrets';

export type Claims = JWTPayload & { sub: string; exp: number };
export type Reading = Claims | 'expired' | 'invalid';
/** `tell` hears why a token is invalid, in words for the operator's log. */
export type TokenReader = (
  token: string | undefined,
  log: Log,
  tell: (reason: string) => void,
) => Promise<Reading>;

interface Trust {
  keys: KeyObject[];
  keySet?: KeySet;
  issuer?: string;
  /** A token that names audiences must name one of these. */
  audiences?: string[];
  /** Besides `sub` and `exp`. */
  requiredClaims?: string[];
}

const LONGEST_TOKEN = 4096;
const KEPT_TOKENS = 5000;
/** Many hosts set `nbf` to the moment of signing, by a clock that may be ahead of ours. Expiry gets no such grace. */
const CLOCK_SKEW_SECONDS = 60;
const EXPIRED = 'expired';

const unlessExpired = (claims: Claims): Reading => (claims.exp * 1000 > Date.now() ? claims : EXPIRED);

/** The claims with their customer as text, or what is wrong with them. */
function checkClaims(payload: Claims, audiences: string[]): Claims | string {
  if (payload.aud !== undefined && ![payload.aud].flat().some((name) => audiences.includes(name)))
    return 'its "aud" claim names no audience that APP_TOKEN_AUDIENCE does';
  // Some hosts number their customers. A number too long for JSON has been rounded, maybe to another's.
  const sub: unknown = payload.sub;
  const id = Number.isSafeInteger(sub) ? String(sub) : sub;
  return id && typeof id === 'string'
    ? { ...payload, sub: id }
    : 'its "sub" claim is no text and no exact whole number';
}

/** Verifies JWTs with any of the trusted keys, each of whose types decides its algorithms. */
export function tokenReader({
  keys,
  keySet,
  issuer,
  audiences = [],
  requiredClaims = [],
}: Trust): TokenReader {
  // Expiry is checked always, and a signature again once its key may have left the key set.
  const verified = new BoundedMap<string, { claims: Claims; until: number }>(KEPT_TOKENS);
  const options = {
    issuer,
    requiredClaims: ['sub', 'exp', ...requiredClaims],
    clockTolerance: CLOCK_SKEW_SECONDS,
  };

  async function* candidates(token: string, log: Log): AsyncGenerator<KeyObject | CryptoKey> {
    yield* keys;
    const header = keySet && attempt(() => decodeProtectedHeader(token));
    if (header) yield* await keySet(header, log);
  }

  /** The claims, or why they are refused. jose names claims and algorithms, never their values. */
  async function verify(token: string, log: Log): Promise<Claims | string> {
    let reason = 'no usable key suits its "alg" and "kid" headers';
    for await (const key of candidates(token, log)) {
      try {
        return checkClaims((await jwtVerify<Claims>(token, key, options)).payload, audiences);
      } catch (error) {
        if (error instanceof errors.JWTExpired) return EXPIRED;
        if (error instanceof errors.JOSEError) reason = error.message.slice(0, 200);
        // The signature was good, so no other key will do better.
        if (error instanceof errors.JWTClaimValidationFailed) break;
      }
    }
    return reason;
  }

  return async (token, log, tell) => {
    const invalid = (reason: string): Reading => {
      tell(reason);
      return 'invalid';
    };
    if (!token) return invalid('none was sent');
    if (token.length > LONGEST_TOKEN) return invalid(`it is longer than ${LONGEST_TOKEN} characters`);
    const known = verified.get(token);
    if (known && known.until > Date.now()) return unlessExpired(known.claims);
    const claims = await verify(token, log);
    if (typeof claims === 'string') return claims === EXPIRED ? EXPIRED : invalid(claims);
    verified.keep(token, { claims, until: keySet ? Date.now() + KEYS_FRESH_MS : Infinity });
    return unlessExpired(claims);
  };
}
