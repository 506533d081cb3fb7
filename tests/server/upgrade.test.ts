// released-rows.json is what version 0.1.0 stored for two customers on WRITTEN_AT. Never regenerate it.
import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { DummyDriver, Kysely, Migrator, PostgresDialect, sql, SqliteDialect } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signToken } from '../../server/auth/tokens';
import { HOUR } from '../../server/clock';
import { isPostgres } from '../../server/database/dialect';
import { postgresDialect } from '../../server/database/postgres';
import { sqliteDialect } from '../../server/database/sqlite';
import { lastingDatabase, startApi } from './harness';
import { serviceInfo, standalone } from './orders';
import stored from './released-rows.json';
import { paths } from './shop-steps';

const WRITTEN_AT = Date.UTC(2026, 11, 1);
const LAST_RELEASED = '034-articles';

const released = Object.fromEntries(
  Object.entries(import.meta.glob('../../server/migrations/*.ts', { eager: true }))
    .map(([path, migration]) => [basename(path, '.ts'), migration])
    .filter(([name]) => name <= LAST_RELEASED),
);

test.each([
  ['SQLite', SqliteDialect, '56b57a5e92b516fb'],
  ['PostgreSQL', PostgresDialect, 'a5b0452ca41a4209'],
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

async function releasedDatabase() {
  const env = await lastingDatabase();
  const db = new Kysely({
    dialect: env.DATABASE_URL
      ? postgresDialect(env.DATABASE_URL, 1, 0, () => undefined)
      : sqliteDialect(join(env.DATA_DIR, 'telco-webview.sqlite')),
  });
  await new Migrator({ db, provider: { getMigrations: async () => released } }).migrateToLatest();
  for (const [table, rows] of Object.entries(stored)) {
    await db.insertInto(table).values(rows).execute();
    if (isPostgres(db) && typeof rows[0].id === 'number') {
      await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${rows.length})`.execute(db);
    }
  }
  await db.destroy();
  return env;
}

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
