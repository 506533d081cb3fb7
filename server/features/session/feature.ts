import { SUCCESS } from '../../../src/contract/envelope';
import {
  authPath,
  customerInfoPath,
  customerPath,
  refreshPath,
  type Customer,
} from '../../../src/contract/session';
import { rememberCustomer } from '../../auth/customers';
import { profileOf, signedIn, versionOf, withAppToken, type AppUser } from '../../auth/guards';
import type { Claims } from '../../auth/token-reader';
import { readToken, signToken } from '../../auth/tokens';
import { HOUR, MINUTE } from '../../clock';
import type { Feature } from '../../feature';
import { refusal, SUCCESS_MESSAGE, WholeAnswer } from '../../http/answers';
import { events, Nothing, post, read, type Call, type Guard } from '../../http/route';
import type { Services } from '../../services';
import { listContracts } from '../purchase/contracts';

const WEB_TOKEN_LIFETIME = 30 * MINUTE;
const SESSION_LIFETIME = 12 * HOUR;

async function issueTokens(services: Services, claims: Claims, sessionMs: number) {
  const carried = { appVersion: versionOf(claims) };
  return new WholeAnswer({
    status: SUCCESS,
    msg: SUCCESS_MESSAGE,
    token: await signToken(services, 'web', claims.sub, WEB_TOKEN_LIFETIME, carried),
    refresh_token: await signToken(services, 'refresh', claims.sub, sessionMs, carried),
  });
}

const signIn = read(Nothing, async (_data, call: Call<AppUser>) => {
  await rememberCustomer(call, call.claims);
  return issueTokens(call, call.claims, SESSION_LIFETIME);
});

const withRefreshToken: Guard<AppUser> = {
  name: 'refresh token',
  async check(call) {
    const claims = await readToken(call, 'refresh', call.http.req.header('Token'));
    if (typeof claims === 'string') throw refusal('Phiên đăng nhập đã kết thúc. Vui lòng đăng nhập lại.');
    return { customer: { id: claims.sub }, claims };
  },
};

// The new refresh token ends when the old one would have, so a stolen one cannot be kept alive.
const refresh = read(Nothing, (_data, call: Call<AppUser>) =>
  issueTokens(call, call.claims, call.claims.exp * 1000 - Date.now()),
);

const getInfo = read(Nothing, async (_data, call: Call): Promise<Customer> => {
  const customer = await profileOf(call);
  const contracts = await listContracts(call.db, customer.id);
  return {
    customerId: customer.id,
    fullname: customer.fullname,
    phone: customer.phone,
    address: customer.address,
    is_account_test: customer.is_test === 1,
    appVersion: call.appVersion,
    listContract: contracts.map(({ id, number }) => ({ contractId: id, contractNo: number })),
    email: customer.email,
  };
});

export const feature: Feature = {
  routes: (settings) => [
    post(authPath(settings), withAppToken('token'), signIn),
    post(refreshPath(settings), withRefreshToken, refresh),
    events(customerPath(settings), signedIn, { get_info: getInfo }),
    post(customerInfoPath(settings), signedIn, getInfo),
  ],
};
