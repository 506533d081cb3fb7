// The ways in which servers and gateways say that a token is no good.
import { refusedToken } from '../contract/envelope';
import { ApiFailure } from '../http/failure';

/** At sign-in, any status above 1000 says so too. */
export const isExpiry = (error: unknown) =>
  error instanceof ApiFailure &&
  (refusedToken(error.answer) !== undefined ||
    Math.max(error.answer?.status ?? 0, error.answer?.statusCode ?? 0) > 1000);
