// The ways in which servers and gateways say that a token is no good.
import { APP_TOKEN_REFUSED, WEB_TOKEN_EXPIRED, WEB_TOKEN_INVALID, type Envelope } from '../contract/envelope';
import { ApiFailure } from '../http/failure';
import type { TokenKind } from './state';

/** Which token an answer refuses, if any. */
export function refusedToken(answer: Envelope | undefined): TokenKind | undefined {
  if (!answer) return undefined;
  if (answer.statusCode === APP_TOKEN_REFUSED) return 'app';
  const byStatus = answer.status === WEB_TOKEN_EXPIRED || answer.status === WEB_TOKEN_INVALID;
  return byStatus || ['Token has expired', 'Token hết hạn'].includes(answer.msg.normalize())
    ? 'web'
    : undefined;
}

/** At sign-in, any status above 1000 says so too. */
export const isExpiry = (error: unknown) =>
  error instanceof ApiFailure &&
  (refusedToken(error.answer) !== undefined ||
    Math.max(error.answer?.status ?? 0, error.answer?.statusCode ?? 0) > 1000);
