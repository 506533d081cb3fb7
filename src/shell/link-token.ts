import { isFailure } from '../http/failure';
import { navigate } from './navigation';
import { sessionStore } from '../storage/stores';
import { isToken } from '../session/jwt';
import { takeParam } from '../session/take-param';

/**
 * The `token` of an e-mailed or printed link; '' when there is none. It leaves the address bar, and is kept for a
 * reload under a key of this page's own, so it never replaces a customer's token.
 */
export function takeLinkToken(): string {
  const key = `link_token_${location.pathname}`;
  const given = takeParam('token');
  if (given !== undefined) {
    sessionStore.set(key, isToken(given) ? given : '');
    // The router must forget it too, or a back that only closes a dialog would restore the old address.
    navigate(location.pathname + location.search, true);
  }
  return sessionStore.get(key) ?? '';
}

/** Whether the API has turned a link's token away, so that no retry can work. A 403 with no envelope is a proxy's. */
export const isLinkRejected = (error: unknown) =>
  isFailure(error, 'server') && (error.httpStatus === 401 || (error.httpStatus === 403 && !!error.answer));
