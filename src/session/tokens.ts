import { isRecord, parseJson } from '../contract/json';
import type { Tokens } from '../contract/session';
import { sessionStore } from '../storage/stores';
import { decodeJwt } from './jwt';

export const TOKEN_KEYS = ['webkit_token', 'refresh_token', 'webkit_info'];

/** The tokens that calls carry now. Storage only has copies, for the next page load. */
export const tokens = { app: '', web: '', refresh: '' };

/** Tells app tokens apart without keeping one, since going home must drop the app token. */
function fingerprint(token: string): string {
  let [first, second] = [0, 0];
  for (let index = 0; index < token.length; index++) {
    first = Math.imul(first ^ token.charCodeAt(index), 16_777_619);
    second = Math.imul(second, 31) + token.charCodeAt(index);
  }
  return `${first}/${second}`;
}

export function keepTokens(appToken: string, { token, refresh_token }: Tokens) {
  Object.assign(tokens, { app: appToken, web: token, refresh: refresh_token });
  sessionStore.set('app_token', appToken);
  sessionStore.set('webkit_token', token);
  sessionStore.set('refresh_token', refresh_token);
  sessionStore.set('webkit_info', JSON.stringify({ ...decodeJwt(token), issuedFor: fingerprint(appToken) }));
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
  Object.assign(tokens, { app: '', web: '', refresh: '' });
  for (const key of [...TOKEN_KEYS, 'app_token']) sessionStore.remove(key);
}
