import type { Context } from 'hono';
import { APP_TOKEN_REFUSED, WEB_TOKEN_EXPIRED, WEB_TOKEN_INVALID } from '../../../src/contract/envelope';
import type { Customer } from '../database/tables';
import { failure, refusal, Refusal } from '../http/answers';
import type { Call, Guard, Identified, SignedIn } from '../http/route';
import { findCustomer } from './customers';
import type { Claims } from './token-reader';
import { readToken } from './tokens';

export const bearerOf = (http: Context) =>
  /^Bearer +(\S+)$/i.exec(http.req.header('Authorization') ?? '')?.[1];

export const versionOf = (claims: Claims) =>
  typeof claims.appVersion === 'string' ? claims.appVersion.slice(0, 40) : '';

/** Pages and hosts match on the English words of the first message. */
export const tokenRefusal = (reading: 'expired' | 'invalid') =>
  new Refusal(
    401,
    reading === 'expired'
      ? { status: WEB_TOKEN_EXPIRED, msg: 'Token has expired' }
      : { status: WEB_TOKEN_INVALID, msg: 'Phiên đăng nhập không hợp lệ.' },
  );

const appTokenRefusal = () =>
  new Refusal(401, { status: 0, statusCode: APP_TOKEN_REFUSED, msg: 'Phiên đăng nhập ứng dụng đã hết hạn.' });

/** The web token in `Token`. An app token sent along as Bearer must be good too, and the same customer's. */
export const signedIn: Guard<SignedIn> = {
  name: 'web token',
  async check(call) {
    const web = await readToken(call, 'web', call.http.req.header('Token'));
    if (typeof web === 'string') throw tokenRefusal(web);
    const bearer = bearerOf(call.http);
    if (bearer) {
      const app = await readToken(call, 'app', bearer);
      if (typeof app === 'string') throw appTokenRefusal();
      if (app.sub !== web.sub) {
        call.log('warn', 'app token refused', { reason: "it is not the web token's customer's" });
        throw appTokenRefusal();
      }
    }
    return { customer: { id: web.sub }, appVersion: versionOf(web) };
  },
};

/** The caller's details as they now stand. After a restore from a backup they may be gone, until the next sign-in. */
export async function profileOf({ db, customer }: Call): Promise<Customer> {
  const profile = await findCustomer(db, customer.id);
  if (!profile) throw tokenRefusal('invalid');
  return profile;
}

export interface AppUser extends Identified {
  claims: Claims;
}

export const withAppToken = (place: 'bearer' | 'token'): Guard<AppUser> => ({
  name: 'app token',
  async check(call) {
    const token = place === 'bearer' ? bearerOf(call.http) : call.http.req.header('Token');
    const claims = await readToken(call, 'app', token);
    if (typeof claims === 'string') throw tokenRefusal(claims);
    return { customer: { id: claims.sub }, claims };
  },
});

export const withRefreshToken: Guard<AppUser> = {
  name: 'refresh token',
  async check(call) {
    const claims = await readToken(call, 'refresh', call.http.req.header('Token'));
    if (typeof claims === 'string') throw refusal('Phiên đăng nhập đã kết thúc. Vui lòng đăng nhập lại.');
    return { customer: { id: claims.sub }, claims };
  },
};

/** Refuses without the session's statuses: telemetry must never start a renewal. */
export const withTrackingToken: Guard<Identified> = {
  name: 'tracking token',
  async check(call) {
    const claims = await readToken(call, 'tracking', call.http.req.header('Token'));
    if (typeof claims === 'string') throw failure(401, 'Mã theo dõi không hợp lệ hoặc đã hết hạn.');
    return { customer: { id: claims.sub } };
  },
};
