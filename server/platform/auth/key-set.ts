// The host app's keys, fetched from the address at which its backend publishes them.
import { createRemoteJWKSet, errors, type CryptoKey, type JWSHeaderParameters } from 'jose';
import { MINUTE } from '../clock';
import { failure } from '../http/answers';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';

/** The keys that may have signed a token with this header. */
export type KeySet = (header: JWSHeaderParameters, log: Log) => Promise<CryptoKey[]>;

export const KEYS_FRESH_MS = 5 * MINUTE;
/** A token that names an unknown key has the set fetched again, though no sooner than this after the last time. */
const COOLDOWN_MS = 1000;

/** Whoever could alter the answer on its way could sign in as anyone. */
function readAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isLocal = url?.protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url && (url.protocol === 'https:' || isLocal) && !url.username && !url.password) return url;
  throw new OperatorError(
    'APP_TOKEN_JWKS_URL must start with https://, or with http:// on loopback, and hold no name or password.',
  );
}

function logOutage(log: Log, error: unknown) {
  const { message, cause } = error as Error & { cause?: { code?: unknown } };
  const code = typeof cause?.code === 'string' ? ` (${cause.code})` : '';
  log('error', 'key set unavailable', { reason: message + code });
}

export function remoteKeySet(address: string): KeySet {
  // jose would drop its keys at their age, and an outage of the address would then stop every sign-in.
  const set = createRemoteJWKSet(readAddress(address), {
    cacheMaxAge: Infinity,
    cooldownDuration: COOLDOWN_MS,
  });
  let refreshAt = Date.now() + KEYS_FRESH_MS;
  return async (header, log) => {
    if (Date.now() >= refreshAt) {
      refreshAt = Date.now() + KEYS_FRESH_MS;
      await set.reload().catch((error: unknown) => logOutage(log, error));
    }
    try {
      return [await set(header)];
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JOSENotSupported) return [];
      if (error instanceof errors.JWKSMultipleMatchingKeys) {
        const keys: CryptoKey[] = [];
        for await (const key of error) keys.push(key);
        return keys;
      }
      // The token may well be good, and a 401 would end its customer's session.
      logOutage(log, error);
      throw failure(503, 'Hệ thống đang tạm gián đoạn. Vui lòng thử lại sau ít phút.');
    }
  };
}
