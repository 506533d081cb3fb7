import { Envelope, SUCCESS } from '../contract/envelope';
import { readAs } from '../contract/json';
import { refresh, signIn, Tokens } from '../contract/session';
import { answerOf } from '../http/client';
import { ApiFailure } from '../http/failure';
import { postAhead, postCall } from '../http/post';
import { takeEarlyExchange, type EarlyExchange } from './early-sign-in';
import { isToken } from './jwt';
import type { Credentials } from './state';
import { bearer, signInHeaders, signInRequest, storedTokensFor } from './tokens';

function readTokens(answer: Envelope): Tokens {
  const issued = readAs(Tokens, answer);
  if (answer.status !== SUCCESS || !issued || !isToken(issued.token)) throw new ApiFailure('refused', answer);
  return issued;
}

/** The first calls wait for their screens before the session learns of the tokens, so that none is made twice. */
async function adopt({ signedIn, calls }: EarlyExchange): Promise<Tokens> {
  const issued = 'token' in signedIn ? signedIn : readTokens(await answerOf(signedIn));
  for (const { call, data, headers, answer, sent } of await calls) {
    const known = readAs(Envelope, answer);
    if (sent ?? known)
      void postAhead(call, data, headers, sent ? answerOf(sent) : known && Promise.resolve(known));
  }
  return issued;
}

/** Trades the app's token for a web token, unless the first script has, or one is stored for it. */
export function exchange(appToken: string): Promise<Tokens> {
  const early = takeEarlyExchange(appToken);
  if (early) return early.then(adopt);
  const stored = storedTokensFor(appToken);
  if (stored) return Promise.resolve(stored);
  return postCall(signIn, signInRequest(), signInHeaders(appToken)).then(readTokens);
}

export const refreshTokens = (tokens: Credentials) =>
  postCall(refresh, {}, { ...bearer(tokens.app), TOKEN: tokens.refresh }).then(readTokens);
