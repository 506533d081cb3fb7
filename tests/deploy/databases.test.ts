// Behind a pooler, under TLS, and from a backup.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../tools/postgres.mjs';
import { standalone } from '../server/orders';
import { launch, run, runAlongside, scratchFolder } from './support/command';
import { importPriceList, phoneOf, SECRETS, sendWebhook, signIn } from './support/operator';
import { startPgBouncer } from './support/pgbouncer';

const folder = scratchFolder();
const PATH = process.env.PATH;
let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => {
  postgres?.remove();
  rmSync(folder, { recursive: true });
});

async function start(env) {
  const server = await launch(['serve', '--production', '--api-only'], { env: { ...SECRETS, ...env } });
  onTestFinished(() => server.stop());
  return server;
}

async function buy({ origin }, number) {
  const { call } = await signIn(origin, number);
  const { detail } = await call(origin, 'create_sa_order', standalone(phoneOf(number)));
  expect((await sendWebhook(origin, detail.order_id)).detail.outcome).toBe('delivered');
}

async function expectSubscriber({ origin }, number) {
  const { call } = await signIn(origin, number);
  // With no receiver of events, the account waits for staff to confirm its activation.
  expect((await call(origin, 'detail')).detail.serviceInfo.status).toBe(1);
  expect((await call(origin, 'order_history')).detail).toMatchObject([{ paymentStatus: 'SUCCESS' }]);
}

test('behind PgBouncer in transaction mode, instances migrate, import, sell and start again', async () => {
  const direct = await postgres.createDatabase('pooled');
  const pooler = await startPgBouncer(direct);
  onTestFinished(pooler.stop);
  const env = { DATABASE_URL: pooler.url };
  const servers = await Promise.all([start(env), start(env)]);
  importPriceList(folder, env);
  const numbers = Array.from({ length: 30 }, (_, index) => index + 1);
  await Promise.all(numbers.map((number) => buy(servers[number % 2], number)));
  servers.push(await start(env));
  await Promise.all(numbers.map((number) => expectSubscriber(servers[number % 3], number)));

  await Promise.all(servers.map((server) => server.stop()));
  for (const server of servers) expect(server.output()).not.toContain('"level":"error"');
  expect(await postgres.query("select * from pg_locks where locktype = 'advisory'")).toEqual([]);
  expect(run(['backup', join(folder, 'pooled.dump')], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the address of PostgreSQL itself'),
  });
});

test.each([
  [
    'SQLite',
    () => ({ DATA_DIR: join(folder, 'live') }),
    (file) => {
      const DATA_DIR = join(folder, 'restored');
      mkdirSync(DATA_DIR);
      copyFileSync(file, join(DATA_DIR, 'telco-webview.sqlite'));
      return { DATA_DIR };
    },
  ],
  [
    'PostgreSQL',
    async () => ({ DATABASE_URL: await postgres.createDatabase('live') }),
    async (file) => {
      const DATABASE_URL = await postgres.createDatabase('restored');
      execFileSync('pg_restore', ['--no-owner', '--single-transaction', '-d', DATABASE_URL, file]);
      return { DATABASE_URL };
    },
  ],
])(
  'a backup of %s, made while customers buy, restores and goes on selling',
  async (name, create, restore) => {
    const env = await create();
    importPriceList(folder, env);
    const live = await start(env);
    const file = join(folder, `${name}.backup`);
    await buy(live, 1);
    let [bought, finished] = [1, false];
    const backup = runAlongside(['backup', file], { env: { ...env, PATH } }).finally(() => (finished = true));
    while (!finished) await buy(live, ++bought);
    await backup;
    expect(bought).toBeGreaterThan(1);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(run(['backup', file], { env }).stderr).toContain('exists already');
    expect(readdirSync(folder).filter((one) => one.endsWith('.partial'))).toEqual([]);

    const restored = await start(await restore(file));
    await expectSubscriber(restored, 1);
    await buy(restored, bought + 1);
    await expectSubscriber(restored, bought + 1);
  },
);

test('a certificate that cannot be verified stops the start, and each fix that it names works', async () => {
  const authority = await postgres.useTls();
  const env = (query) => ({ DATABASE_URL: `${postgres.url}?${query}` });
  const refused = run(['serve', '--production'], { env: { ...SECRETS, ...env('sslmode=require') } });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/self.signed.*sslrootcert=/) });
  for (const [index, query] of [
    `sslmode=verify-full&sslrootcert=${authority}`,
    'sslmode=no-verify',
  ].entries()) {
    expect((await fetch(`${(await start(env(query))).origin}/ready`)).status).toBe(200);
    await runAlongside(['backup', join(folder, `tls-${index}.dump`)], { env: { ...env(query), PATH } });
  }
});
