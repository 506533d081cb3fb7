import { rmSync } from 'node:fs';
import { Kysely, sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { postgresLanes } from '../../server/platform/database/postgres';
import { startPostgres } from '../../tools/postgres.mjs';
import { standalone } from '../server/orders';
import { launch, scratchFolder } from './support/command';
import { importPriceList, phoneOf, SECRETS, sendWebhook, signIn } from './support/operator';

let postgres, env, first, second;
const start = () => launch(['serve', '--production', '--api-only'], { env });
const many = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

const query = (text) => postgres.query(text);

beforeAll(async () => {
  postgres = await startPostgres();
  env = { ...SECRETS, DATABASE_URL: postgres.url, RATE_LIMIT_ADDRESS: '0' };
  // Together, on an empty database, so that they also race for the migrations.
  [first, second] = await Promise.all([start(), start()]);
  const folder = scratchFolder();
  importPriceList(folder, env);
  rmSync(folder, { recursive: true });
});

afterAll(async () => {
  await Promise.all([first?.stop(), second?.stop()]);
  postgres?.remove();
});

test('200 copies of an order at once make one, and 50 of its webhook activate it once', async () => {
  const { call } = await signIn(first.origin, 1);
  const either = (index) => [first, second][index % 2].origin;
  const answers = await many(200, (index) =>
    call(either(index), 'create_sa_order', standalone(phoneOf(1)), { 'Idempotency-Key': 'one' }),
  );
  for (const answer of answers) expect(answer).toEqual({ ...answers[0], http: 200, status: 1 });
  const webhooks = await many(50, (index) => sendWebhook(either(index), answers[0].detail.order_id));
  expect(webhooks.filter(({ detail }) => detail.outcome !== 'unchanged')).toMatchObject([
    { detail: { outcome: 'delivered' } },
  ]);
  expect((await call(second.origin, 'order_history')).detail).toMatchObject([{ paymentStatus: 'SUCCESS' }]);
});

test('killing an instance under load loses nothing acknowledged, and activates nothing twice', async () => {
  const [CUSTOMERS, EACH, KILL_AT] = [20, 10, 60];
  const acknowledged = [];
  let [retries, killed] = [0, undefined];
  // As a page and a gateway do: the same request again, which now reaches the other instance.
  const withRetry = (send) => send(first.origin).catch(() => (retries++, send(second.origin)));
  await many(CUSTOMERS, async (index) => {
    const { call } = await signIn(second.origin, 100 + index);
    for (let turn = 0; turn < EACH; turn++) {
      const phone = phoneOf(10_000 + index * EACH + turn);
      const { detail } = await withRetry((at) =>
        call(at, 'create_sa_order', standalone(phone), { 'Idempotency-Key': phone }),
      );
      expect((await withRetry((at) => sendWebhook(at, detail.order_id))).status).toBe(1);
      if (acknowledged.push(detail.order_id) === KILL_AT) killed = first.stop('SIGKILL');
    }
  });
  await killed;
  first = await start();

  const rows = await query(`
    select o.id, o.state, p.months from orders o left join subscriptions s on s.phone = o.phone
    left join periods p on p.subscription_id = s.id where o.customer_id <> 'C1'`);
  expect(retries).toBeGreaterThan(0);
  expect(rows.map(({ id }) => id).sort()).toEqual(acknowledged.sort());
  expect(rows.filter(({ state, months }) => state !== 'PAID' || Number(months) !== 3)).toEqual([]);
});

test('a transaction that timed out is not committed by the next one', async () => {
  const db = new Kysely({ dialect: postgresLanes(postgres.url, 1, 1000, () => undefined).ordinary });
  const blocker = new pg.Client(postgres.url);
  await blocker.connect();
  await blocker.query('select pg_advisory_lock(1)');
  const stalled = db.transaction().execute(async (inside) => {
    await sql`insert into facts values ('half done', '')`.execute(inside);
    await sql`select pg_advisory_xact_lock(1)`.execute(inside);
    await sql`select * from facts`.execute(inside);
  });
  await expect(stalled).rejects.toThrow('timeout');
  await blocker.end();
  await db.transaction().execute((inside) => sql`select 1`.execute(inside));
  await db.destroy();
  expect(await query("select * from facts where name = 'half done'")).toEqual([]);
});

test('the database going away gives clear errors, and its return needs no restart', async () => {
  const customers = await many(20, (index) => signIn(first.origin, 300 + index));
  // Each with another e-mail, since equal requests share one order.
  const order = (index) =>
    customers[index % 20].call(
      first.origin,
      'create_sa_order',
      standalone(phoneOf(300 + (index % 20)), { registration_mail: `k${index}@example.com` }),
      {
        'Idempotency-Key': `k${index}`,
      },
    );
  const status = async (path) => (await fetch(first.origin + path)).status;
  const underWay = Array.from({ length: 100 }, (_, index) => order(index));
  await Promise.race(underWay);
  postgres.crash();

  for (const { http } of await Promise.all(underWay)) expect([200, 503]).toContain(http);
  expect(await order(0)).toEqual({ http: 503, status: 0, msg: expect.stringContaining('tạm gián đoạn') });
  expect([await status('/ready'), await status('/health')]).toEqual([503, 200]);
  expect(first.output()).toContain('database unavailable');

  postgres.start();
  expect(await status('/ready')).toBe(200);
  await many(100, order);
  expect(await query("select id from orders where customer_id like 'C3__'")).toHaveLength(100);
});
