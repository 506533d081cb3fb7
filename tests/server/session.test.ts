import { decodeJwt } from 'jose';
import { afterEach, expect, test, vi } from 'vitest';
import { signToken } from '../../server/platform/auth/tokens';
import { HOUR, MINUTE } from '../../server/platform/clock';
import { CustomerStatus } from '../../src/contract/service';
import { Customer } from '../../src/contract/session';
import {
  authPath,
  customerInfoPath,
  customerPath,
  refreshPath,
  servicePath,
  statusPath,
} from '../support/paths';
import { useApi } from './harness';
import { standalone } from './orders';

const api = useApi();
afterEach(() => vi.useRealTimers());

const later = (ms) => vi.setSystemTime(Date.now() + ms);
const refresh = (Token) => api.post(refreshPath(api.settings), {}, { Token });
const info = (headers) => api.post(customerInfoPath(api.settings), {}, headers);
const expire = ({ customerId }, token) => api.post('/sandbox/expire', { customerId, token });

test("sign-in gives a token with the app's version, and get_info the customer", async () => {
  const customer = await api.signIn('active', { appVersion: '7.2.0' });
  expect(decodeJwt(customer.webToken)).toMatchObject({ sub: customer.customerId, appVersion: '7.2.0' });
  const { detail } = await customer.event(customerPath(api.settings), 'get_info');
  expect(Customer.create(detail)).toMatchObject({
    phone: customer.phone,
    appVersion: '7.2.0',
    listContract: [{}],
  });
  const status = await customer.post(statusPath(api.settings), { survey_id: api.settings.codes.survey });
  expect(CustomerStatus.create(status.detail).email).toBe(detail.email);
});

test("an older token sees a change to its customer's details, and is refused once the customer is gone", async () => {
  const { headers, customerId } = await api.signIn();
  await info(headers);
  await api.db.updateTable('customers').set({ fullname: 'Tên Mới' }).where('id', '=', customerId).execute();
  expect((await info(headers)).detail.fullname).toBe('Tên Mới');
  const Token = await signToken(api.services, 'web', 'lost in a restore', MINUTE);
  expect(await info({ Token })).toMatchObject({ http: 401, status: 1003 });
  const order = { type_request: 'create_sa_order', data: standalone('0912345678') };
  expect(await api.post(servicePath(api.settings), order, { Token })).toMatchObject({
    http: 401,
    status: 1003,
  });
});

test('sign-in tells an expired app token from a false one', async () => {
  const { token } = await api.post('/sandbox/token', { persona: 'new', expiresIn: -1 });
  const signIn = (Token) => api.post(authPath(api.settings), {}, { Token });
  expect(await signIn(token)).toMatchObject({ http: 401, status: 1001 });
  expect(await signIn('nonsense')).toMatchObject({ http: 401, status: 1003 });
});

test('a web token expires, though it was accepted before, and a refresh replaces it', async () => {
  const { headers, refreshToken } = await api.signIn();
  expect((await info(headers)).status).toBe(1);
  later(31 * MINUTE);
  expect(await info(headers)).toEqual({ http: 401, status: 1001, msg: 'Token has expired' });
  expect((await info({ ...headers, Token: (await refresh(refreshToken)).token })).status).toBe(1);
});

test('refreshing does not make a session last longer than 12 hours', async () => {
  const { refreshToken } = await api.signIn();
  later(11 * HOUR);
  const { refresh_token } = await refresh(refreshToken);
  later(2 * HOUR);
  expect(await refresh(refresh_token)).toMatchObject({ http: 200, status: 0 });
});

test('no token stands in for another', async () => {
  const { appToken, webToken, refreshToken, tracking } = await api.signIn();
  for (const Token of [appToken, refreshToken, tracking.trackingHiToken]) {
    expect((await info({ Token })).status).toBe(1003);
  }
  for (const Token of [webToken, tracking.trackingHiToken]) {
    expect((await api.post(authPath(api.settings), {}, { Token })).status).toBe(1003);
    expect((await refresh(Token)).status).toBe(0);
  }
});

test("another customer's app token beside the web token is refused", async () => {
  const [customer, other] = [await api.signIn(), await api.signIn()];
  expect(await info({ ...other.headers, Token: customer.webToken })).toMatchObject({
    http: 401,
    statusCode: 10403,
  });
});

test('the sandbox expires each kind of token, and the next one works at once', async () => {
  const customer = await api.signIn();
  await expire(customer, 'app');
  expect((await info(customer.headers)).statusCode).toBe(10403);
  await expire(customer, 'web');
  expect((await info(customer.headers)).status).toBe(1001);
  await expire(customer, 'refresh');
  expect((await refresh(customer.refreshToken)).status).toBe(0);
  const again = await api.signIn('new', { customerId: customer.customerId });
  expect((await info(again.headers)).detail.customerId).toBe(customer.customerId);
});

test('every persona signs in, as the same customer each time unless fresh', async () => {
  const { personas } = await api.get('/sandbox/personas');
  expect(personas.map(({ id }) => id)).toEqual(expect.arrayContaining(['new', 'active', 'collaborator']));
  for (const { id } of personas) {
    const ids = [];
    for (const fresh of [false, false, true])
      ids.push((await info((await api.signIn(id, { fresh })).headers)).detail.customerId);
    expect(new Set(ids).size, id).toBe(2);
  }
  expect(await api.post('/sandbox/token', { persona: 'nobody' })).toMatchObject({ http: 400, status: 0 });
});
