// What happens around the ledger: restores, outages, slow and rejected refunds, and payments that need a person.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { refundCharge } from '../../server/orders/staff-actions';
import { GATEWAYS } from '../../src/contract/gateways';
import { asStaff, JOBS, noticeOf, press, start, started, unsettledOf } from './gateway-steps';
import { lastingDatabase, startApi } from './harness';
import { chargesOf, eventsOf, passMinutes, place, standalone, stateOf } from './orders';
import { remoteGateways } from './remote-gateways';
import { staffOn } from './staff-steps';

const [HOUR, DAY] = [60, 24 * 60];
const api = {};
let bank, finance;
beforeAll(async () => {
  bank = await remoteGateways();
  Object.assign(api, await startApi({ env: bank.env }));
  finance = await staffOn(api);
});
afterEach(() => Promise.all(GATEWAYS.map((gateway) => setDown(gateway, false))));
afterAll(() => Promise.all([api.close(), bank.close()]));

const setDown = (gateway, down) => bank.post('/sandbox/gateway', { gateway, down });
const notify = (back, gateway) => api.app.request(...noticeOf(back, gateway));
const refundsOf = (id) => api.db.selectFrom('refunds').selectAll().where('order_id', '=', id).execute();
const inReview = async () => (await finance.get('review', { page_size: 100 })).items;

async function after(...spans) {
  for (const minutes of spans) {
    await Promise.all([passMinutes(api, minutes), passMinutes(bank, minutes)]);
    await api.work(...JOBS);
  }
}

async function paid(gateway, choice = {}) {
  const order = await started(api, gateway);
  const back = await press(bank, order.url, { notice: 'lost', ...choice });
  await notify(back, gateway);
  return { ...order, back, state: () => stateOf(order.customer, order.id) };
}

async function refunding(gateway, refund) {
  const order = await paid(gateway, refund && { refund });
  await asStaff(api, refundCharge, order.id);
  return order;
}

describe.each(GATEWAYS)('after a restore, %s repeats its notice', (gateway) => {
  /** Another server, whose database has the order as it stood before its payment. */
  async function restored({ customer, id }, rows) {
    const server = await startApi({ env: bank.env });
    const { customerId } = customer;
    const copy = async (table, column, value, change = {}) => {
      const row = await api.db.selectFrom(table).selectAll().where(column, '=', value).executeTakeFirst();
      await server.db
        .insertInto(table)
        .values({ ...row, ...change })
        .execute();
    };
    if (rows.includes('order')) {
      await copy('customers', 'id', customerId);
      await copy('orders', 'id', id, { serial: 9999, state: 'PROCESSING', reason: null });
      await copy('subscription_order_details', 'order_id', id, { contract_id: null });
    }
    if (rows.includes('attempt')) {
      await copy('attempts', 'order_id', id, { state: 'pending', asked_at: null, expires_at: 0, due_at: 0 });
    }
    return server;
  }

  test.each([[[]], [['order']]])(
    'and money whose attempt is lost goes to review once, with %j left',
    async (rows) => {
      const order = await paid(gateway);
      const server = await restored(order, rows);
      for (let repeat = 0; repeat < 2; repeat++) await server.app.request(...noticeOf(order.back, gateway));
      await server.work(...JOBS);
      const { code } = await api.db
        .selectFrom('orders')
        .select('code')
        .where('id', '=', order.id)
        .executeTakeFirst();
      expect((await (await staffOn(server)).get('review')).items).toMatchObject([
        { order_code: code, gateway, amount: 150_000, can_refund: false, can_deliver: rows.length > 0 },
      ]);
      expect(server.logs).toContainEqual(
        expect.objectContaining({ level: 'error', event: 'payment needs review' }),
      );
      await server.close();
    },
  );

  test.each(['notice', 'query'])('and a refunded order is held, whether a %s comes first', async (first) => {
    const order = await refunding(gateway);
    await after(0, HOUR);
    const server = await restored(order, ['order', 'attempt']);
    if (first === 'query') await server.work(...JOBS);
    await server.app.request(...noticeOf(order.back, gateway));
    await server.work(...JOBS);
    expect(await chargesOf(server, order.id)).toMatchObject([{ state: 'REVIEW', delivered_at: null }]);
    expect(await server.db.selectFrom('refunds').select('id').execute()).toEqual([]);
    expect(await eventsOf(server, order.customer)).toEqual([]);
    await server.close();
  });
});

test('a restored database gives no subscription an id that an event has named', async () => {
  const idsOn = async (env, purchases) => {
    const server = await startApi({ env });
    for (let count = 0; count < purchases; count++) {
      const customer = await server.signIn();
      await server.pay(await place(customer, standalone(customer.phone)));
    }
    const rows = await server.db
      .selectFrom('subscriptions')
      .select('id')
      .orderBy('id', 'desc')
      .limit(purchases)
      .execute();
    await server.close();
    return rows.map(({ id }) => id);
  };
  // Both start from the same rows, as a database and its backup do.
  const [lost, restored] = [await idsOn(await lastingDatabase(), 3), await idsOn(await lastingDatabase(), 1)];
  expect(restored[0]).toBeGreaterThan(Math.max(...lost));
});

describe.each(GATEWAYS)('%s', (gateway) => {
  test('is asked again when the last look at an abandoned attempt meets an outage', async () => {
    const { id, url } = await started(api, gateway);
    await after(21);
    await press(bank, url, { notice: 'lost' });
    await setDown(gateway, true);
    await after(DAY);
    await setDown(gateway, false);
    await after(HOUR);
    expect(await chargesOf(api, id)).toMatchObject([{ state: 'PAID' }]);
  });

  test('leaves an attempt to staff after two days down, who record its payment once', async () => {
    const { customer, id } = await started(api, gateway);
    await setDown(gateway, true);
    await after(DAY, DAY - 1);
    expect(await unsettledOf(api, id)).toEqual([]);
    await after(1);
    const [row] = await unsettledOf(api, id);
    expect(row).toMatchObject({ kind: 'attempt', reason: 'no_answer', gateway, amount: 150_000 });
    expect((await finance.get('counts')).unsettled).toBeGreaterThan(0);
    const decision = { id: row.id, transaction_id: `9${row.id}`, reason: 'Đã tra cổng' };
    expect((await finance.ask('settle-attempt', { ...decision, transaction_id: 'số 1' })).status).toBe(0);
    expect(await finance.twice('settle-attempt', decision)).toBe(1);
    expect([await stateOf(customer, id), await unsettledOf(api, id)]).toEqual(['PAID', []]);
  });

  test('has a refund wait for staff after two days down, and makes it once it is back', async () => {
    const { id, state } = await refunding(gateway);
    await setDown(gateway, true);
    await after(...Array(24).fill(2 * HOUR), 1);
    const [row] = await unsettledOf(api, id);
    expect([await state(), row]).toMatchObject(['REFUNDING', { kind: 'refund', reason: 'no_answer' }]);
    await setDown(gateway, false);
    await finance.get('ask-again', row);
    await after(0);
    expect([await state(), await unsettledOf(api, id)]).toEqual(['REFUNDED', []]);
  });

  test.each([
    [true, 'REFUNDED'],
    [false, 'REVIEW'],
  ])('has staff end a refund that stays under way: returned %s gives %s', async (returned, wanted) => {
    const { id, state } = await refunding(gateway, 'stuck');
    await after(0, DAY, DAY);
    const [row] = await unsettledOf(api, id);
    expect(row.reason).toBe('under_way');
    const decision = { id: row.id, returned, reason: 'Đã gọi cổng' };
    const duringCalls = [];
    bank.meddle = async (_call, answer) => (
      duringCalls.push((await finance.ask('settle-refund', decision)).msg),
      answer()
    );
    await finance.get('ask-again', row);
    await api.work(`${gateway} refunds`);
    bank.meddle = (_call, answer) => answer();
    expect(duringCalls).toContainEqual(expect.stringContaining('đang hỏi cổng'));
    expect(await finance.twice('settle-refund', decision)).toBe(1);
    expect([await state(), await unsettledOf(api, id)]).toEqual([wanted, []]);
  });

  test.each([
    ['slow', 'REFUNDED'],
    ['timeout', 'REFUNDED'],
    ['busy', 'REFUNDED'],
    ['rejected', 'REVIEW'],
  ])('says nothing final of a refund that is %s at first, and it ends %s', async (fate, wanted) => {
    const { id, customer, state } = await refunding(gateway, fate);
    await after(0);
    expect([await state(), await eventsOf(api, customer)]).toEqual([
      'REFUNDING',
      expect.not.arrayContaining(['refund.completed']),
    ]);
    await after(HOUR + 1);
    expect([await state(), (await refundsOf(id)).length]).toEqual([wanted, 1]);
    expect((await inReview()).some(({ payment_id }) => payment_id === id)).toBe(wanted === 'REVIEW');
  });
});

describe('a payment that VNPay holds as suspicious', () => {
  test('stands in the queue at once, and no second one starts on a 94 or hours later', async () => {
    const { customer, id } = await paid('vnpay', { outcome: 'suspicious' });
    const [row] = await unsettledOf(api, id);
    expect(row).toMatchObject({ reason: 'suspicious', transaction_id: expect.stringMatching(/^\d{10}$/) });
    for (let tries = 0; tries < 2; tries++)
      expect((await start(api, customer, id, 'momo')).detail.reason).toBe('EARLIER_ATTEMPT');
    await after(3 * HOUR);
    const next = await place(customer, standalone(customer.phone));
    expect((await start(api, customer, next, 'momo')).detail.reason).toBe('EARLIER_ATTEMPT');
    await finance.get('settle-attempt', { id: row.id, transaction_id: null, reason: 'Đã từ chối' });
    expect((await start(api, customer, next, 'momo')).status).toBe(1);
  });

  test.each([
    ['pay', 'PAID'],
    ['decline', 'FAILED'],
  ])('follows the decision %s in its portal, and is %s', async (outcome, wanted) => {
    const { id, state } = await paid('vnpay', { outcome: 'suspicious' });
    const [{ reference }] = await unsettledOf(api, id);
    await bank.post('/sandbox/gateway', { gateway: 'vnpay', decide: { reference, outcome } });
    await after(HOUR);
    expect([await state(), await unsettledOf(api, id)]).toEqual([wanted, []]);
  });
});

test('a 94 about a payment of which nothing is known lets no second one start', async () => {
  const { customer, id } = await started(api, 'vnpay');
  bank.meddle = () => Response.json({ vnp_ResponseCode: '94' });
  const { detail } = await start(api, customer, id, 'vnpay');
  bank.meddle = (_call, answer) => answer();
  expect(detail.reason).toBe('EARLIER_ATTEMPT');
});

test('a page that asks every few seconds costs VNPay one query in five minutes', async () => {
  const { customer, id, url } = await started(api, 'vnpay');
  for (let poll = 0; poll < 10; poll++) await stateOf(customer, id).then(() => after(0.4));
  const reference = new URL(url).searchParams.get('vnp_TxnRef');
  expect(bank.calls.filter(({ fields }) => fields.vnp_TxnRef === reference)).toHaveLength(1);
});
