import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { miniAppPath } from '../support/paths';
import { useApi } from './harness';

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
