import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { isInternal } from '../../server/platform/http/internal';
import { calls } from '../../src/contract/calls';
import { defaultSettings } from '../../src/contract/default-settings';
import { ROLES } from '../../src/contract/staff';
import { gatewaysAt } from '../deploy/support/operator';
import { lastingDatabase, startApi } from './harness';
import { releasedDatabase } from './released-database';
import { connectTo } from './released-schema';

async function production(env = {}, settings = defaultSettings) {
  const api = await startApi({ production: true, env, settings });
  onTestFinished(api.close);
  return api;
}

const withAddresses = (addresses) => ({
  ...defaultSettings,
  environments: { ...defaultSettings.environments, production: { api: '', domain: '', ...addresses } },
});

test('given only what it demands, production warns of nothing', async () => {
  expect((await production()).logs.filter(({ level }) => level !== 'info')).toEqual([]);
});

test('production does not start without a named database', () =>
  expect(production({ DATA_DIR: ' ', DATABASE_URL: '' })).rejects.toThrow('Set DATABASE_URL or DATA_DIR'));

test('the files of a database that anybody could read become private', async () => {
  const env = { ...(await lastingDatabase()), DATABASE_URL: '' };
  await production(env);
  const files = readdirSync(env.DATA_DIR).map((name) => join(env.DATA_DIR, name));
  for (const file of files) chmodSync(file, 0o644);
  await production(env);
  expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
});

test("the sandbox neither takes nor migrates a released database that an operator's import filled", async () => {
  const env = await releasedDatabase();
  const db = connectTo(env);
  onTestFinished(() => db.destroy());
  await db.deleteFrom('facts').execute();
  const before = await db.introspection.getTables();
  await expect(startApi({ env })).rejects.toThrow("holds an operator's data");
  expect(await db.introspection.getTables()).toEqual(before);
});

test("a gateway needs the server's public address", async () => {
  const env = { ...gatewaysAt('https://gateway.invalid'), PUBLIC_URL: '' };
  await expect(production(env)).rejects.toThrow('Set PUBLIC_URL');
  const { services } = await production(env, withAddresses({ domain: 'https://pages.example' }));
  expect(services.config.publicUrl).toBe('https://pages.example');
});

const [OWN, API, PAGES] = ['https://own.example', 'https://api.example', 'https://pages.example'];

test.each([
  [OWN, {}, OWN, OWN],
  [OWN, { api: API, domain: PAGES }, OWN, PAGES],
  ['', { api: API, domain: PAGES }, API, PAGES],
])(
  'with PUBLIC_URL=%j and the settings %j, gateways get %s and links %s',
  (PUBLIC_URL, addresses, publicUrl, pagesUrl) =>
    expect(readConfig({ PUBLIC_URL }, true, withAddresses(addresses))).toMatchObject({ publicUrl, pagesUrl }),
);

test.each([
  [{}, { host: '127.0.0.1', port: 4273 }],
  [
    { PORT: '4174', HOST: '0.0.0.0' },
    { host: '127.0.0.1', port: 4274 },
  ],
  [
    { STAFF_PORT: '9000', STAFF_HOST: '10.0.0.5' },
    { host: '10.0.0.5', port: 9000 },
  ],
])('with %j the internal listener is at %j', (env, staff) =>
  expect(readConfig(env, true).staff).toEqual(staff),
);

test("each of production's listeners has its own calls alone", async () => {
  const { app, internalApp } = await production();
  const paths = ({ routes }) => routes.map(({ path }) => path);
  const forStaff = calls.filter(({ call }) => ROLES.includes(call.caller)).map(({ call }) => call.path);
  expect(paths(internalApp)).toEqual(expect.arrayContaining([...forStaff, '/staff/api/sign-in']));
  expect(paths(internalApp).filter((path) => !isInternal(path))).toEqual(['/*', '/health', '/ready']);
  expect(paths(app).filter((path) => path.startsWith('/staff'))).toEqual([]);
});
