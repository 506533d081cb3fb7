import { describe, expect, test } from 'vitest';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { deliverHeld, recordRefund, refundCharge } from '../../server/orders/staff-actions';
import { asStaff, JOBS, payThrough, press, started, twiceAtOnce } from './gateway-steps';
import { useApi } from './harness';
import { loadFile } from './load-file';
import {
  eventsOf,
  firstContract,
  onContract,
  place,
  serviceInfo,
  standalone,
  standing,
  stateOf,
} from './orders';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
const { addProduct, addCode, cartOf, stockOf } = shopOn(api);
const pay = (customer, id) => payThrough(api, customer, id, 'vnpay');

describe('refunding a delivered order', () => {
  async function buy(customer, type, packageId) {
    const id = await place(
      customer,
      onContract(await firstContract(customer), type, customer.phone, packageId),
    );
    await pay(customer, id);
    return id;
  }

  test('ends a first purchase, once', async () => {
    const { customer, id, url } = await started(api, 'momo');
    await press(api, url);
    expect(await twiceAtOnce(api, refundCharge, id)).toEqual(['fulfilled', 'rejected']);
    expect((await customer.service('detail')).status).toBe(0);
    await api.work(...JOBS);
    await api.work('expiry');
    expect(await eventsOf(api, customer)).toEqual([
      'subscription.activated',
      'subscription.revoked',
      'refund.completed',
    ]);
  });

  const [RENEWAL, CHANGE] = [
    [3, 3903],
    [2, 3904],
  ];

  test.each([
    ['a renewal', [RENEWAL]],
    ['a change', [CHANGE]],
    ['a renewal and then the change that forfeited it', [RENEWAL, CHANGE]],
    ['a change and then its renewal', [CHANGE, [3, 3904]]],
    ['a change and then the change back', [CHANGE, [2, 3903]]],
  ])('that was %s leaves the subscription as it was', async (_name, orders) => {
    const customer = await api.signIn('active');
    const before = await serviceInfo(customer);
    const ids = [];
    for (const [type, packageId] of orders) ids.push(await buy(customer, type, packageId));
    for (const id of ids) await asStaff(api, refundCharge, id);
    expect(await serviceInfo(customer)).toEqual(before);
  });

  test('that was a change closes an open order, which gave no warning of the package that is back', async () => {
    const customer = await api.signIn('active');
    const before = await serviceInfo(customer);
    const change = await buy(customer, ...CHANGE);
    const open = await place(customer, onContract(await firstContract(customer), 2, customer.phone, 3903));
    await asStaff(api, refundCharge, change);
    await api.pay(open);
    expect([await stateOf(customer, open), await serviceInfo(customer)]).toEqual(['REVIEW', before]);
  });

  test('voids its invoice, also when a later change has forfeited its months', async () => {
    const customer = await api.signIn('active');
    const renewal = await buy(customer, ...RENEWAL);
    await buy(customer, ...CHANGE);
    const { orderCode: order_code } = await standing(customer, renewal);
    const invoice = { order_code, customer_id: customer.customerId, amount: 1, requested_at: 0 };
    await api.db
      .insertInto('invoices')
      .values({ ...invoice, kind: 'invoice', state: 'requested' })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await asStaff(api, refundCharge, renewal);
    const stored = api.db.selectFrom('invoices').select('state').where('order_code', '=', order_code);
    expect(await stored.execute()).toEqual([{ state: 'void' }]);
  });

  test('in the shop takes back its stock, discount code, gift codes and commission', async () => {
    const referrer = await api.signIn();
    const merchant = await api.db
      .selectFrom('merchants')
      .select('id')
      .where('kind', '=', 'tv')
      .executeTakeFirst();
    const product = await addProduct({ stock: 5, merchant_id: merchant.id });
    const options = { code: await addCode({ max_uses: 1 }), merchant_id: merchant.id, quantity: 2 };
    const cart = await cartOf(product, options);
    const id = await cart.open(
      { referral_code: await referralCodeOf(api.db, referrer.customerId) },
      paths.tv,
    );
    await pay(cart.me, id);
    const [{ gift_code }] = (await cart.find(id)).gifts;
    expect(await stockOf(product)).toBe(3);

    await asStaff(api, refundCharge, id);
    await api.work(...JOBS);
    expect(await cart.find(id)).toMatchObject({ state: 'REFUNDED', status: 'CANCELLED', gifts: [] });
    expect(await stockOf(product)).toBe(5);
    expect((await cart.me.post(paths.gift, { gift_code })).status).toBe(0);
    expect((await cartOf(product, options)).quote.discount).toBe(10_000);
    const earned = api.db
      .selectFrom('commission_entries')
      .select('amount')
      .where('customer_id', '=', referrer.customerId);
    expect(await earned.orderBy('id').execute()).toEqual([{ amount: 9500 }, { amount: -9500 }]);
  });

  test('that the plain webhook paid waits for staff, and cannot be delivered again', async () => {
    const product = await addProduct({ stock: 1 });
    const cart = await cartOf(product);
    const id = await cart.open();
    await api.pay(id);
    await expect(asStaff(api, refundCharge, id)).rejects.toThrow('không hoàn tự động');
    await (await staffOn(api)).fulfil((await cart.find(id)).id, 'cancelled');
    await expect(asStaff(api, deliverHeld, id)).rejects.toThrow('chỉ có thể hoàn');
    expect((await cart.find(id)).state).toBe('REVIEW');
    await asStaff(api, recordRefund, id);
    expect([(await cart.find(id)).state, await stockOf(product)]).toEqual(['REFUNDED', 1]);
  });
});

test('a file from before a partial refund does not bring its days back', async () => {
  const me = await api.signIn();
  const id = await place(me, standalone(me.phone));
  await payThrough(api, me, id, 'momo');
  const { contractNo, expire } = await serviceInfo(me);
  const staff = await staffOn(api);
  const [charge] = (await staff.orderOf(id)).charges;
  await staff.get('refund-part', { ...charge, amount: 50_000, made: true, reason: 'Lỗi' });
  const file = `contract_no,phone,package_id,months,expires_at\n${contractNo},${me.phone},3903,3,${expire}`;
  expect(await loadFile(api, 'subscriptions', file)).toContain('days that were refunded: 1');
});
