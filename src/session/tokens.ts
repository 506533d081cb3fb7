import { isRecord, parseJson } from '../contract/json';
import type { Tokens } from '../contract/session';
import { sessionStore } from '../storage/stores';
import { decodeJwt } from './jwt';
import type { Credentials } from './state';

export const TOKEN_KEYS = ['webkit_token', 'refresh_token', 'webkit_info'];

export const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

export const signedInHeaders = (appToken: string, webToken: string) => ({
  ...bearer(appToken),
  Token: webToken,
});

export const signInHeaders = (appToken: string) => ({ ...bearer(appToken), TOKEN: appToken });

export const signInRequest = (reads?: string[]) => ({ screenId: sessionStore.get('currentViewId'), reads });

/** A short hash that tells app tokens apart. It is stored instead of the token, which must be dropped on going home. */
export function fingerprint(token: string): string {
  let [first, second] = [0, 0];
  for (let index = 0; index < token.length; index++) {
    first = Math.imul(first ^ token.charCodeAt(index), 16_777_619);
    second = Math.imul(second, 31) + token.charCodeAt(index);
  }
  return `${first}/${second}`;
}

/** Stores copies for the next page load. Calls take their tokens from the session's state, and not from these. */
export function keepTokens({ app, web, refresh }: Credentials) {
  sessionStore.set('app_token', app);
  sessionStore.set('webkit_token', web);
  sessionStore.set('refresh_token', refresh);
  sessionStore.set('webkit_info', JSON.stringify({ ...decodeJwt(web), issuedFor: fingerprint(app) }));
}

/** The stored web token, if it was issued for this very app token and has not expired. */
export function storedTokensFor(appToken: string): Tokens | undefined {
  const info = parseJson(sessionStore.get('webkit_info'));
  const token = sessionStore.get('webkit_token');
  const usable =
    isRecord(info) && info.issuedFor === fingerprint(appToken) && Number(info.exp) * 1000 > Date.now();
  return token && usable ? { token, refresh_token: sessionStore.get('refresh_token') ?? '' } : undefined;
}

export function dropTokens() {
  for (const key of [...TOKEN_KEYS, 'app_token']) sessionStore.remove(key);
}
