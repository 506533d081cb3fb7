import type { KeyObject } from 'node:crypto';
import { errors, jwtVerify, type JWTPayload, type JWTVerifyOptions } from 'jose';
import { BoundedMap } from '../bounded-map';

export type Claims = JWTPayload & { sub: string; exp: number };
export type Reading = Claims | 'expired' | 'invalid';
export type TokenReader = (token: string | undefined) => Promise<Reading>;

const LONGEST_TOKEN = 4096;
const KEPT_TOKENS = 5000;

/** Verifies JWTs with one key, whose type decides the algorithms. A signature is checked once, expiry always. */
export function tokenReader(key: KeyObject, expected: JWTVerifyOptions = {}): TokenReader {
  const verified = new BoundedMap<string, Claims>(KEPT_TOKENS);
  const options = { ...expected, requiredClaims: ['sub', 'exp'], clockTolerance: 0 };
  return async (token) => {
    if (!token || token.length > LONGEST_TOKEN) return 'invalid';
    const known = verified.get(token);
    if (known) return known.exp * 1000 > Date.now() ? known : 'expired';
    try {
      const { payload } = await jwtVerify<Claims>(token, key, options);
      // Some hosts number their customers.
      const sub: unknown = payload.sub;
      const id = typeof sub === 'number' ? String(sub) : sub;
      return id && typeof id === 'string' ? verified.keep(token, { ...payload, sub: id }) : 'invalid';
    } catch (error) {
      return error instanceof errors.JWTExpired ? 'expired' : 'invalid';
    }
  };
}
