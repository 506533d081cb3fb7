import { generateKeyPairSync } from 'node:crypto';
import { decodeJwt, jwtVerify } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { miniAppPath } from '../support/paths';
import { SECRETS, startApi, useApi } from './harness';

const api = useApi();
const call = ({ appToken }, name, body = {}) =>
  api.post(miniAppPath(api.settings, name), body, { Authorization: `Bearer ${appToken}` });
const permission = async (customer, body = {}) =>
  (await call(customer, 'get-permission', body)).metaData.status_code;

test('an access token needs the permission of this customer for this mini-app', async () => {
  const [customer, other] = [await api.signIn(), await api.signIn()];
  expect(await call(customer, 'get-access-token')).toMatchObject({
    data: null,
    metaData: { status_code: 20007 },
  });
  await call(customer, 'set-permission', { status: 'accepted' });
  expect(await permission(customer)).toBe(200);
  expect(await permission(customer, { app_id: 'another' })).toBe(20007);
  expect(await permission(other)).toBe(20007);
  expect(decodeJwt((await call(customer, 'get-access-token')).data.access_token).sub).toBe(
    customer.customerId,
  );
  await call(customer, 'set-permission', { status: 'denied' });
  expect(await permission(customer)).toBe(20007);
});

test('an expired app token gets HTTP 401', async () => {
  const customer = await api.signIn();
  await api.post('/sandbox/expire', { customerId: customer.customerId, token: 'app' });
  expect((await call(customer, 'get-permission')).http).toBe(401);
});

test('a customer can store only so many permissions', async () => {
  const customer = await api.signIn();
  const held = Array.from({ length: 100 }, (_, index) => ({
    customer_id: customer.customerId,
    app_id: `app ${index}`,
    granted_at: 0,
  }));
  await api.db.insertInto('mini_app_permissions').values(held).execute();
  const grant = async (app_id) =>
    (await call(customer, 'set-permission', { app_id, status: 'accepted' })).status;
  expect([await grant('one more'), await grant('app 7')]).toEqual([0, 1]);
  expect(await permission(customer, { app_id: 'one more' })).toBe(20007);
});

const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });

test.each([
  [
    'the public half of MINI_APP_KEY',
    pair.privateKey.export({ type: 'pkcs8', format: 'pem' }),
    pair.publicKey,
  ],
  ['TOKEN_SECRET where that is not set', '', Buffer.from(SECRETS.TOKEN_SECRET)],
])("a mini-app's backend verifies its tokens with %s", async (_name, MINI_APP_KEY, key) => {
  const own = await startApi({ env: { ...SECRETS, MINI_APP_KEY } });
  onTestFinished(own.close);
  const { appToken, customerId } = await own.signIn();
  const ask = (name, body) =>
    own.post(miniAppPath(own.settings, name), body, { Authorization: `Bearer ${appToken}` });
  await ask('set-permission', { app_id: 'game', status: 'accepted' });
  const { data } = await ask('get-access-token', { app_id: 'game' });
  const { payload } = await jwtVerify(data.access_token, key, { audience: 'game' });
  expect(payload).toMatchObject({ sub: customerId, use: 'mini-app' });
});
