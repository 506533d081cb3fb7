import { createHash } from 'node:crypto';
import { DummyDriver, Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../server/orders/gateways/connect';
import { deliverHeld, recordRefund } from '../../server/orders/staff-actions';
import { signToken } from '../../server/platform/auth/tokens';
import { HOUR } from '../../server/platform/clock';
import { GATEWAYS } from '../../src/contract/gateways';
import { asStaff, JOBS, press } from './gateway-steps';
import { startApi } from './harness';
import { chargesOf, serviceInfo, standalone, stateOf } from './orders';
import { releasedDatabase, stored, WRITTEN_AT } from './released-database';
import { answersOf } from './released-answers';
import { migrationsThrough } from './released-schema';
import firstRelease from './released/077059e.json';
import secondRelease from './released/31b63a7.json';
import { remoteGateways } from './remote-gateways';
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
  for (const [name, { up }] of Object.entries(migrationsThrough('035'))) {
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
  const { payments, receipts, subscription_orders, shop_orders, shop_order_lines, ...unchanged } = stored;
  const slips = stored.slips.map((slip) => ({
    ...slip,
    body: slip.body.replace(/}$/, ',"discount":10000}'),
  }));
  for (const [table, rows] of Object.entries({ ...unchanged, slips })) {
    const found = await api.db.selectFrom(table).selectAll().execute();
    expect(found, table).toHaveLength(rows.length);
    expect(found, table).toEqual(expect.arrayContaining(rows.map((row) => expect.objectContaining(row))));
  }

  const me = await api.session(await signToken(api.services, 'app', 'C1', HOUR));
  expect(await serviceInfo(me)).toMatchObject({ status: 2, expire: '01/03/2027 07:00' });
  const order = standalone('0900000003', { new_payment: false });
  const again = await me.service('create_sa_order', order, { 'Idempotency-Key': 'unpaid' });
  expect(again).toMatchObject(JSON.parse(stored.idempotency_keys[0].answer));

  for (const { id, amount, status } of payments) {
    const { detail } = await api.webhook({ order_id: id, transaction_id: 'T1', status: 'SUCCESS', amount });
    expect(detail.outcome).toBe(status === 'PENDING' ? 'delivered' : 'unchanged');
  }
  expect((await me.service('order_history')).detail).toMatchObject(
    Array(2).fill({ paymentStatus: 'SUCCESS' }),
  );
  expect((await me.post(paths.history)).detail.items).toMatchObject(Array(3).fill({ status: 'CONFIRMED' }));
});

const tablesOf = (release) =>
  Object.fromEntries(
    Object.entries(release.tables).map(([table, [columns, ...rows]]) => [
      table,
      rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]]))),
    ]),
  );

// Each file holds orders in every state that its commit could reach, and what 31b63a7 answered about them.
test.each([
  ['077059e', '035', firstRelease],
  ['31b63a7', '080', secondRelease],
])("the orders of %s give the same answers and the same day's close", async (_commit, last, release) => {
  vi.setSystemTime(WRITTEN_AT + HOUR / 2);
  onTestFinished(() => void vi.useRealTimers());
  const tables = tablesOf(release);
  const api = await startApi({ production: true, env: await releasedDatabase(undefined, tables, last) });
  onTestFinished(api.close);
  // An order in review no longer shows as a subscription that awaits activation, and staff are no longer offered a
  // delivery that would be refused.
  const expected = release.answers.map((answer) => ({
    ...answer,
    ...(answer.subscription?.[0].status === 1 && { subscription: null }),
    ...(answer.can_deliver && { can_deliver: false }),
  }));
  expect(
    await answersOf(
      api,
      tables.customers.map(({ id }) => id),
    ),
  ).toEqual(expected);
  for (const { payment_id } of release.answers.filter((answer) => answer.can_deliver))
    await expect(asStaff(api, deliverHeld, payment_id)).rejects.toThrow(/Không thể giao|chỉ có thể hoàn/);
});

test.each(GATEWAYS)(
  'what is paid at %s while the server is stopped for the upgrade is found afterwards',
  async (gateway) => {
    vi.setSystemTime(WRITTEN_AT + HOUR / 30);
    onTestFinished(() => void vi.useRealTimers());
    const tables = tablesOf(secondRelease);
    const attempt = Object.assign(
      tables.attempts.find(({ state }) => state === 'pending'),
      { gateway },
    );
    const order = tables.subscription_orders.find(({ payment_id }) => payment_id === attempt.payment_id);
    const env = await releasedDatabase(undefined, tables, '080');

    const bank = await remoteGateways();
    onTestFinished(bank.close);
    const stopped = 'https://webview.invalid/';
    const visit = {
      orderCode: order.code,
      returnUrl: stopped,
      noticeUrl: stopped,
      customerAddress: '127.0.0.1',
    };
    const { pay_url } = await connect(gateway, bank.services).start(attempt, visit);
    await press(bank, pay_url, { notice: 'lost' });

    vi.setSystemTime(WRITTEN_AT + HOUR);
    const api = await startApi({ production: true, env: { ...env, ...bank.env } });
    onTestFinished(api.close);
    expect(await chargesOf(api, order.payment_id)).toEqual([]);
    await api.work(...JOBS);
    expect(await chargesOf(api, order.payment_id)).toMatchObject([
      { gateway, amount: 150_000, outcome: 'delivered' },
    ]);
    const me = await api.session(await signToken(api.services, 'app', order.customer_id, HOUR));
    expect(await stateOf(me, order.payment_id)).toBe('PAID');
  },
);

test('orders from before the upgrade can be refunded, and a change then gives back what it forfeited', async () => {
  vi.setSystemTime(WRITTEN_AT + HOUR / 2);
  onTestFinished(() => void vi.useRealTimers());
  // The stored change was refunded. Here it stands as it did before that.
  const tables = tablesOf(secondRelease);
  const [change, renewal] = [2, 3].map((type) =>
    tables.subscription_orders.find((row) => row.order_type === type),
  );
  const subscription = (id) => tables.subscriptions.find((row) => row.id === id);
  const charge = ({ payment_id }) => tables.receipts.find((row) => row.payment_id === payment_id);
  tables.refunds = tables.refunds.filter((row) => row.payment_id !== change.payment_id);
  tables.payments.find(({ id }) => id === change.payment_id).state = charge(change).state = 'PAID';
  subscription(change.replaced_id).state = 'replaced';
  Object.assign(subscription(change.subscription_id), {
    state: 'active',
    expires_at: charge(change).delivered_at + change.added_ms,
  });

  const api = await startApi({ production: true, env: await releasedDatabase(undefined, tables, '080') });
  onTestFinished(api.close);
  const me = await api.session(await signToken(api.services, 'app', change.customer_id, HOUR));
  const seen = [await serviceInfo(me)];
  for (const { payment_id } of [change, renewal]) {
    await asStaff(api, recordRefund, payment_id);
    seen.push(await serviceInfo(me));
  }
  expect(seen.map(({ subServiceId, expire }) => [subServiceId, expire.slice(0, 10)])).toEqual([
    [3904, '01/03/2027'],
    [3903, '01/06/2027'],
    [3903, '01/03/2027'],
  ]);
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
