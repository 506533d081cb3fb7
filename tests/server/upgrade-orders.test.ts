import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { signToken } from '../../server/platform/auth/tokens';
import { HOUR } from '../../server/platform/clock';
import { recordRefund } from '../../server/orders/staff-actions';
import { contextOf } from '../../server/platform/services';
import { startApi } from './harness';
import { chargesOf, standing, stateOf } from './orders';
import { releasedDatabase, stored, WRITTEN_AT } from './released-database';

describe('orders of the released version', () => {
  const [paid] = stored.payments;

  /** `since` is in hours after the first purchase, and `outcome` that of its money. */
  async function addOrder(db, id, { phone = '0900000001', since = 1, status = 'PENDING', outcome = '' }) {
    const created_at = WRITTEN_AT + since * HOUR;
    const settled_at = status === 'PENDING' ? null : created_at;
    await db
      .insertInto('payments')
      .values({ ...paid, id, status, created_at, settled_at })
      .execute();
    const order = { ...stored.subscription_orders[0], id: undefined, code: `DH${id}`, payment_id: id, phone };
    await db.insertInto('subscription_orders').values(order).execute();
    if (outcome)
      await db
        .insertInto('receipts')
        .values({ ...stored.receipts[0], payment_id: id, outcome })
        .execute();
  }
  const addUnstarted = (db, phone, state) =>
    db
      .insertInto('subscriptions')
      .values({ ...stored.subscriptions[0], id: undefined, phone, state, expires_at: null })
      .execute();

  async function upgraded(change) {
    vi.setSystemTime(WRITTEN_AT + 1.5 * HOUR);
    onTestFinished(() => void vi.useRealTimers());
    const next = await startApi({ production: true, env: await releasedDatabase(change) });
    onTestFinished(next.close);
    const me = await next.session(await signToken(next.services, 'app', 'C1', HOUR));
    const pay = async (order_id) =>
      (await next.webhook({ order_id, transaction_id: 'T2', status: 'SUCCESS', amount: 150_000 })).detail
        .outcome;
    return { next, me, pay, states: (...ids) => Promise.all(ids.map((id) => stateOf(me, id))) };
  }

  test('get their states, and one open order for each subscription', async () => {
    const { next, me, pay, states } = await upgraded(async (db) => {
      await addOrder(db, 'EARLIER', { since: -1 });
      await addOrder(db, 'FAILED', { phone: '0900000004', status: 'FAIL' });
      await addOrder(db, 'REPLACED', { phone: '0900000005' });
      await addOrder(db, 'OPEN', { phone: '0900000005', since: 1.1 });
      await addOrder(db, 'HELD', { phone: '0900000006', status: 'SUCCESS', outcome: 'review' });
      await addUnstarted(db, '0900000006', 'waiting');
      await addOrder(db, 'RETURNED', { phone: '0900000007', status: 'SUCCESS', outcome: 'review' });
      await addUnstarted(db, '0900000007', 'replaced');
      await db
        .insertInto('receipts')
        .values({ ...stored.receipts[0], transaction_id: 'T9', outcome: 'paid_twice' })
        .execute();
    });
    expect(await states('EARLIER', 'FAILED', 'REPLACED', 'OPEN', 'HELD', 'RETURNED')).toEqual([
      ...['EXPIRED', 'FAILED', 'EXPIRED'],
      ...['OPEN', 'REVIEW', 'REFUNDED'],
    ]);
    expect(await standing(me, paid.id)).toMatchObject({ state: 'PAID', extraPayment: 'REVIEW' });
    expect([await pay('EARLIER'), await pay('REPLACED'), await pay('OPEN')]).toEqual([
      'review',
      'delivered',
      'review',
    ]);

    const [held] = await chargesOf(next, 'HELD');
    await recordRefund(await contextOf(next.services), held, { by: 'finance', reason: 'Chuyển khoản' });
    expect((await me.service('check_phone_nb', { phoneNb: '0900000006' })).status).toBe(1);
  });

  test.each([
    ['stay cancelled, and late money is held', 0, 'review'],
    ['are delivered by late money if they only lapsed', WRITTEN_AT + HOUR, 'delivered'],
  ])('in the shop %s', async (_name, held_until, outcome) => {
    const { payment_id: order_id, total: amount } = stored.shop_orders.find(
      ({ status }) => status === 'unpaid',
    );
    const { next } = await upgraded((db) =>
      db.updateTable('shop_orders').set({ held_until }).where('payment_id', '=', order_id).execute(),
    );
    const notice = { order_id, amount, transaction_id: 'T2', status: 'SUCCESS' };
    expect((await next.webhook(notice)).detail.outcome).toBe(outcome);
  });
});
