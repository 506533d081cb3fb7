import { createHash } from 'node:crypto';
import { DummyDriver, Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signToken } from '../../server/platform/auth/tokens';
import { HOUR } from '../../server/platform/clock';
import { migrate } from '../../server/platform/database/migrate';
import { lastingDatabase, startApi } from './harness';
import { serviceInfo, standalone } from './orders';
import { connectTo, released, releasedDatabase, stored, WRITTEN_AT } from './released-database';
import { paths } from './shop-steps';

test.each([
  ['SQLite', SqliteDialect, '3e33a3b3121d3cbd'],
  ['PostgreSQL', PostgresDialect, '9a5942f6950bb1c0'],
])('no released migration has changed on %s: a change needs a new one', async (_name, Dialect, digest) => {
  const hash = createHash('sha256');
  const db = new Kysely({
    dialect: Object.assign(new Dialect({}), { createDriver: () => new DummyDriver() }),
    log: ({ query }) => void hash.update(query.sql),
  });
  for (const [name, { up }] of Object.entries(released)) {
    hash.update(name);
    await up(db);
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(digest);
});

test("the released version's database opens whole, and its open orders go on", async () => {
  vi.setSystemTime(WRITTEN_AT);
  onTestFinished(() => void vi.useRealTimers());
  const api = await startApi({ production: true, env: await releasedDatabase() });
  onTestFinished(api.close);
  for (const [table, rows] of Object.entries(stored)) {
    const found = await api.db.selectFrom(table).selectAll().execute();
    expect(found, table).toHaveLength(rows.length);
    expect(found, table).toEqual(expect.arrayContaining(rows.map((row) => expect.objectContaining(row))));
  }

  const me = await api.session(await signToken(api.services, 'app', 'C1', HOUR));
  expect(await serviceInfo(me)).toMatchObject({ status: 2, expire: '01/03/2027 07:00' });
  const order = standalone('0900000003', { new_payment: false });
  const again = await me.service('create_sa_order', order, { 'Idempotency-Key': 'unpaid' });
  expect(again).toMatchObject(JSON.parse(stored.idempotency_keys[0].answer));

  for (const { id, amount, status } of stored.payments) {
    const { detail } = await api.webhook({ order_id: id, transaction_id: 'T1', status: 'SUCCESS', amount });
    expect(detail.outcome).toBe(status === 'PENDING' ? 'delivered' : 'unchanged');
  }
  expect((await me.service('order_history')).detail).toMatchObject(
    Array(2).fill({ paymentStatus: 'SUCCESS' }),
  );
  expect((await me.post(paths.history)).detail.items).toMatchObject(Array(3).fill({ status: 'CONFIRMED' }));
});

async function columnsIn(env) {
  const db = connectTo(env);
  const tables = await db.introspection.getTables().finally(() => db.destroy());
  return tables.flatMap(({ name: table, columns }) => columns.map((column) => ({ table, ...column })));
}

test('the released rows fill every table, and later migrations only add what that release can do without', async () => {
  const env = await releasedDatabase();
  const before = await columnsIn(env);
  expect([...new Set(before.map(({ table }) => table))].sort()).toEqual(Object.keys(stored).sort());
  await (await startApi({ production: true, env })).close();
  const after = (await columnsIn(env)).filter(({ table }) => table in stored);
  expect(after).toEqual(expect.arrayContaining(before));
  const needed = (columns) =>
    columns.filter(({ isNullable, hasDefaultValue }) => !isNullable && !hasDefaultValue);
  expect(needed(after)).toHaveLength(needed(before).length);
});

test("a release starts on its successor's database, and takes a payment there", async () => {
  const env = await lastingDatabase();
  const first = await startApi({ env });
  const customer = await first.signIn();
  const { detail } = await customer.service('create_sa_order', standalone(customer.phone));
  await migrate(first.db, {
    '999-later': { up: ({ schema }) => schema.alterTable('payments').addColumn('later', 'text').execute() },
  });
  await first.close();

  const again = await startApi({ env });
  onTestFinished(again.close);
  await again.pay(detail.order_id);
  expect(await serviceInfo(await again.session(customer.appToken))).toMatchObject({ status: 2 });
});

test('its running totals start from what it had stored', async () => {
  const env = await releasedDatabase(async (db) => {
    await db.updateTable('shop_orders').set({ promotion_code: 'SALE', voucher_code: 'SALE' }).execute();
    const payout = { ...stored.commission_entries[0], id: undefined, kind: 'payout', amount: -2000 };
    await db.insertInto('commission_entries').values(payout).execute();
  });
  const api = await startApi({ production: true, env });
  onTestFinished(api.close);
  const all = (table) => api.db.selectFrom(table).selectAll().execute();
  const confirmed = stored.shop_orders.filter(({ status }) => status === 'confirmed');
  expect(await all('code_uses')).toEqual([{ code: 'SALE', uses: confirmed.length }]);
  expect(await all('wallets')).toEqual([{ customer_id: 'C2', balance: 5500, paid_out: 2000 }]);
  const [{ question_id, option_ids }] = JSON.parse(stored.survey_answers[0].answers);
  expect(await all('survey_ticks')).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ question_id: 0, people: 1 }),
      expect.objectContaining({ question_id, option_id: option_ids[0], people: 1 }),
    ]),
  );
});
