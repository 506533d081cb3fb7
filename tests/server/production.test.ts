import { generateKeyPairSync } from 'node:crypto';
import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { listRoutes } from '../../server/routes';
import { sandbox } from '../../server/sandbox/sandbox';
import { authPath, customerInfoPath, miniAppPath } from '../support/paths';
import { lastingDatabase, SECRETS, startApi, useApi } from './harness';

const host = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const pem = host.publicKey.export({ type: 'spki', format: 'pem' });
const api = useApi({
  production: true,
  env: { APP_TOKEN_KEY: pem.replaceAll('\n', '\\n'), APP_TOKEN_AUDIENCE: 'webview' },
});

const claims = () => ({
  sub: 'C1',
  aud: 'webview',
  exp: Date.now() / 1000 + 600,
  phone: '+84912345678',
  name: 'Khách Mẫu',
});
const signed = (payload, key = host.privateKey, alg = 'ES256') =>
  new SignJWT(payload).setProtectedHeader({ alg }).sign(key);

test("a token signed with the host's key makes its customer, who sees no samples", async () => {
  const customer = await api.session(await signed(claims()));
  expect((await customer.post(customerInfoPath(api.settings))).detail).toMatchObject({
    customerId: 'C1',
    phone: '0912345678',
    fullname: 'Khách Mẫu',
    is_account_test: false,
  });
  expect((await customer.service('get_list_sa_services')).detail).toEqual([]);
});

const refusals = () => api.logs.filter(({ event }) => event === 'app token refused');

test.each([
  [
    'by another key',
    () => signed(claims(), generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey),
    'signature',
  ],
  ['with the public key as a secret', () => signed(claims(), Buffer.from(pem), 'HS256'), '"alg"'],
  ['by nobody', () => new UnsecuredJWT(claims()).encode(), 'alg none'],
  ['for another audience', () => signed({ ...claims(), aud: 'other' }), '"aud"'],
  ['without an expiry', () => signed({ ...claims(), exp: undefined }), '"exp"'],
  ['without a customer', () => signed({ ...claims(), sub: '' }), '"sub"'],
  ['for a number too long to tell from its neighbour', () => signed({ ...claims(), sub: 2 ** 53 }), '"sub"'],
  ['for use in ten minutes', () => signed({ ...claims(), nbf: Date.now() / 1000 + 600 }), '"nbf"'],
])('a token signed %s is refused, and the log says why', async (_name, make, reason) => {
  expect(await api.post(authPath(api.settings), {}, { Token: await make() })).toMatchObject({
    http: 401,
    status: 1003,
  });
  expect(refusals().at(-1)).toMatchObject({ level: 'warn', reason: expect.stringContaining(reason) });
});

test("the host's clock may be a little ahead, yet no token outlives its expiry", async () => {
  const statusWith = async (more) =>
    (await api.post(authPath(api.settings), {}, { Token: await signed({ ...claims(), ...more }) })).status;
  expect(await statusWith({ nbf: Date.now() / 1000 + 5, sub: 7 })).toBe(1);
  expect(await statusWith({ exp: Date.now() / 1000 - 2 })).toBe(1001);
});

test('every sandbox route is gone, and no other is without a guard', async () => {
  const live = listRoutes(api.settings, api.services.features);
  const doors = listRoutes(api.settings, { sandbox: sandbox.feature });
  expect(doors.map(({ path }) => path)).toContain('/sandbox/token');
  for (const { method, path } of doors)
    expect((await api.app.request(path, { method })).status, path).toBe(404);
  const open = live.filter(({ path, guard }) => path.startsWith('/sandbox') || guard.name === 'none');
  // A page of fixed text, which gateways send customers to, public keys, and the console's way in.
  expect(open.map(({ path }) => path).sort()).toEqual([
    '/api/billing/v1/payments/return',
    miniAppPath(api.settings, 'jwks'),
    '/staff/api/session',
    '/staff/api/sign-in',
  ]);
});

test('a new production database holds no samples in any table', async () => {
  const fresh = await startApi({ production: true });
  onTestFinished(fresh.close);
  const filled = [];
  for (const { name } of await fresh.db.introspection.getTables()) {
    if (await fresh.db.selectFrom(name).selectAll().executeTakeFirst()) filled.push(name);
  }
  expect(filled).toEqual(['facts']);
});

test.each(Object.keys(SECRETS))('production does not start without %s, or with a short one', async (name) => {
  await expect(startApi({ production: true, env: { [name]: '' } })).rejects.toThrow(`${name} is not set`);
  await expect(startApi({ production: true, env: { [name]: 'secret' } })).rejects.toThrow(
    `${name} is shorter`,
  );
});

test.each([true, false])(
  'a database first used with production=%s refuses the other mode',
  async (production) => {
    const env = await lastingDatabase();
    await (await startApi({ production, env })).close();
    await expect(startApi({ production: !production, env })).rejects.toThrow(
      production ? "operator's data" : 'sample data',
    );
  },
);

test("a start with --sandbox by mistake leaves production's new database usable", async () => {
  const env = { ...(await lastingDatabase()), ...SECRETS, APP_TOKEN_KEY: pem };
  await expect(startApi({ env })).rejects.toThrow('without --sandbox');
  await (await startApi({ production: true, env })).close();
});

const publicPem = (...kind) => generateKeyPairSync(...kind).publicKey.export({ type: 'spki', format: 'pem' });

test.each([
  [{ APP_TOKEN_KEY: publicPem('rsa', { modulusLength: 1024 }) }, /only 1024 bits.*2048 bits or more/],
  [{ APP_TOKEN_KEY: publicPem('ec', { namedCurve: 'secp256k1' }) }, 'type secp256k1'],
  [{ APP_TOKEN_KEY: pem.replace(/-----.*/g, '') }, 'with its dashed lines'],
  [{ APP_TOKEN_KEY: JSON.stringify(host.publicKey.export({ format: 'jwk' })) }, 'PEM public key'],
  [{ MINI_APP_KEY: pem }, 'must be a P-256 private key'],
])('unusable key %# stops the start, with its fix', (env, message) =>
  expect(startApi({ production: true, env })).rejects.toThrow(message),
);
