import { SUCCESS, type Envelope } from '../contract/envelope';
import { readAs } from '../contract/json';
import { refresh, signIn, Tokens } from '../contract/session';
import { ApiFailure } from '../http/failure';
import { postCall } from '../http/post';
import { sessionStore } from '../storage/stores';
import { isToken } from './jwt';
import type { Credentials } from './state';
import { storedTokensFor } from './tokens';

export const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

export const signedInHeaders = (appToken: string, webToken: string) => ({
  ...bearer(appToken),
  Token: webToken,
});

function readTokens(answer: Envelope): Tokens {
  const issued = readAs(Tokens, answer);
  if (answer.status !== SUCCESS || !issued || !isToken(issued.token)) throw new ApiFailure('refused', answer);
  return issued;
}

/** Trades the app's token for a web token, unless one is stored for it. */
export function exchange(appToken: string, reads?: string[]): Promise<Tokens> {
  const stored = storedTokensFor(appToken);
  if (stored) return Promise.resolve(stored);
  const screenId = sessionStore.get('currentViewId');
  return postCall(signIn, { screenId, reads }, { ...bearer(appToken), TOKEN: appToken }).then(readTokens);
}

export const refreshTokens = (tokens: Credentials) =>
  postCall(refresh, {}, { ...bearer(tokens.app), TOKEN: tokens.refresh }).then(readTokens);
