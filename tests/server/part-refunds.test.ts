import { beforeAll, describe, expect, test } from 'vitest';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { totalsOf } from '../../server/features/commission/wallet';
import { owedNow } from '../../server/orders/books';
import { DAY } from '../../server/platform/clock';
import { findSale } from '../../server/sandbox/stand-ins/bank';
import { subscriptionOf } from '../../server/sellers/subscription/subscriptions';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { SHIPPING } from '../../src/contract/rules/portions';
import { JOBS, payThrough } from './gateway-steps';
import { useApi } from './harness';
import { passMinutes, place, standalone, standing } from './orders';
import { eventsAbout, noticesOf, saleOn } from './refund-steps';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
const { addProduct, cartOf, stockOf } = shopOn(api);
let staff;
beforeAll(async () => void (staff = await staffOn(api)));

const chargeOf = async (code) => (await staff.get('order', { code })).charges[0];
const part = async (code, fields) =>
  staff.ask('refund-part', { ...(await chargeOf(code)), reason: 'Lỗi', ...fields });

/** VNPay is asked before a part is sent, and answers once in five minutes. */
async function settle() {
  for (let round = 0; round < 4; round++) {
    await api.work(...JOBS);
    await passMinutes(api, 6);
  }
}

/** Sales, refunds and what is owed, for each of those products. */
async function booksOf(...names) {
  const [from, to] = [-DAY, 2 * DAY].map((offset) => formatIsoDate(Date.now() + offset));
  const { rows } = await staff.get('takings', { from, to });
  return names.map((name) =>
    ['sales', 'refunds', 'owed'].map((measure) =>
      rows.filter(({ product }) => product === name).reduce((sum, row) => sum + row[measure], 0),
    ),
  );
}

describe.each(['vnpay', 'momo'])('through %s', (gateway) => {
  test('units, then an amount, then the rest go back, and each line ends at what it sold for', async () => {
    const { customerId } = await api.signIn();
    const referral_code = await referralCodeOf(api.db, customerId);
    const { me, id, code, names, products } = await saleOn(api, { gateway, referral_code });
    const balance = async () => (await totalsOf(api.db, customerId)).balance;
    expect(await balance()).toBe(17_000);

    const first = { ...(await chargeOf(code)), reason: 'Lỗi', units: [{ position: 0, quantity: 1 }] };
    expect(await staff.twice('refund-part', first)).toBe(1);
    expect((await staff.ask('refund', first)).msg).toContain('đang được hoàn');
    expect(await booksOf(...names)).toEqual([
      [291_429, 0, 97_143],
      [48_571, 0, 0],
    ]);
    expect((await me.event(paths.order, 'get', { order_code: code })).detail).toMatchObject({
      partOwed: 97_143,
    });
    await settle();
    expect((await staff.ask('refund-part', first)).msg).toContain('vừa thay đổi');
    expect([await stockOf(products[0]), await balance()]).toEqual([8, 12_142]);
    expect((await me.event(paths.order, 'get', { order_code: code })).detail).toMatchObject({
      state: 'PAID',
      partRefunded: 97_143,
    });
    const slip = await api.db
      .selectFrom('slips')
      .select('body')
      .where('order_id', '=', code)
      .executeTakeFirst();
    expect(JSON.parse(slip.body)).toMatchObject({ total_number_of_products: 3, discount: 7143 });

    // The same amount again, which the gateway must not take for the first.
    expect((await part(code, { amount: 97_143 })).status).toBe(1);
    await settle();
    expect(await booksOf(...names)).toEqual([
      [291_429, 174_858, 0],
      [48_571, 19_428, 0],
    ]);

    await staff.fulfil(code, 'cancelled');
    expect(await booksOf(...names)).toEqual([
      [291_429, 174_858, 116_571],
      [48_571, 19_428, 29_143],
    ]);
    await settle();
    expect(await booksOf(...names)).toEqual([
      [291_429, 291_429, 0],
      [48_571, 48_571, 0],
    ]);
    expect([await stockOf(products[0]), await stockOf(products[1]), await balance()]).toEqual([10, 10, 0]);
    const refunded = (await eventsAbout(api, code, 'refund.completed')).map(({ amount }) => amount);
    expect(refunded).toEqual([97_143, 97_143, 160_714]);
    const { attempt_id } = await api.db
      .selectFrom('charges')
      .selectAll()
      .where('order_id', '=', id)
      .executeTakeFirst();
    const sale = await findSale(api.services, gateway, attempt_id);
    expect(sale.refunds.map(({ amount }) => amount)).toEqual(refunded);
  });

  test('a part that fails waits for staff, tells the customer so, and is taken back only once', async () => {
    const { me, code, names, products } = await saleOn(api, { gateway, refund: 'fails' });
    const owed = await owedNow(api.db);
    await part(code, {
      units: [
        { position: 1, quantity: 1 },
        { position: SHIPPING, quantity: 1 },
      ],
    });
    await settle();
    expect((await noticesOf(api, me))[0]).toMatch(/^Chưa hoàn được tiền: Khoản 63.571đ/);
    const waiting = async () =>
      (await staff.get('review', { page_size: 100 })).items.filter((row) => row.order_code === code);
    const [charge] = await waiting();
    expect(charge).toMatchObject({ state: 'PAID', part_owed: 63_571, refund: 'failed' });
    expect(await owedNow(api.db)).toBe(owed + 63_571);

    const again = { ...charge, part: charge.part_owed, reason: 'Thử lại' };
    await staff.get('refund', again);
    await settle();
    expect(await staff.twice('record-refund', again)).toBe(1);
    expect([await waiting(), await owedNow(api.db), await stockOf(products[1])]).toEqual([[], owed, 10]);
    expect(await booksOf(names[1])).toEqual([[48_571, 48_571, 0]]);
    expect((await staff.get('order', { code })).order).toMatchObject({
      state: 'PAID',
      part_refunded: 63_571,
    });
  });
});

test('a failed part goes back with the rest when the order is cancelled', async () => {
  const { code, names, products } = await saleOn(api, { gateway: 'momo', refund: 'fails' });
  await part(code, { units: [{ position: 0, quantity: 2 }] });
  await settle();
  await staff.get('record-refund', { ...(await chargeOf(code)), reason: 'Đã chuyển khoản' });
  expect((await eventsAbout(api, code, 'refund.completed')).map(({ amount }) => amount)).toEqual([355_000]);
  expect([await stockOf(products[0]), await booksOf(names[0])]).toEqual([10, [[291_429, 291_429, 0]]]);
});

test('a part that is too small, too large or not in the order is refused, and changes nothing', async () => {
  const { code, products } = await saleOn(api, { gateway: 'momo' });
  const units = (...pairs) => ({ units: pairs.map(([position, quantity]) => ({ position, quantity })) });
  for (const [fields, words] of [
    [{ amount: 50 }, 'ít nhất là'],
    [{ amount: -5000 }, 'ít nhất là'],
    [{ amount: 355_000 }, 'nhỏ hơn 355.000đ'],
    [{ amount: 9e9 }, 'nhỏ hơn 355.000đ'],
    [units(), 'ít nhất một dòng'],
    [units([0, 4]), 'số còn lại'],
    [units([0, -1]), 'số còn lại'],
    [units([7, 1]), 'số còn lại'],
    [units([0, 1], [0, 1]), 'số còn lại'],
    [units([0, 3], [1, 1]), 'hủy cả đơn'],
  ])
    expect((await part(code, fields)).msg, JSON.stringify(fields)).toContain(words);
  expect([await stockOf(products[0]), (await chargeOf(code)).left]).toEqual([7, 355_000]);
});

test("each part of a subscription's money takes back its share of the time", async () => {
  const customer = await api.signIn();
  const id = await place(customer, standalone(customer.phone));
  await payThrough(api, customer, id, 'momo');
  const { code } = (await staff.orderOf(id)).order;
  const daysLeft = async () => ((await subscriptionOf(api.db, customer.phone)).expires_at - paidAt) / DAY;
  const { received_at: paidAt } = await chargeOf(code);
  const days = await daysLeft();
  for (const thirds of [2, 1]) {
    await part(code, { amount: 50_000, made: true });
    expect(await daysLeft()).toBeCloseTo((days * thirds) / 3, 2);
  }
  expect(await standing(customer, id)).toMatchObject({ payment_status: 'SUCCESS', partRefunded: 100_000 });
  expect((await eventsAbout(api, code, 'subscription.revoked')).map(({ amount }) => amount)).toEqual([
    50_000, 50_000,
  ]);
});

test('unused gift codes are withdrawn first, and one that was used does not come back into stock', async () => {
  const { id: merchant_id } = await api.db
    .selectFrom('merchants')
    .select('id')
    .where('kind', '=', 'tv')
    .executeTakeFirst();
  const product = await addProduct({ merchant_id, stock: 5 });
  const { me, open, find } = await cartOf(product, { merchant_id, quantity: 3 });
  const id = await open({}, paths.tv);
  await api.pay(id);
  const { id: code, gifts } = await find(id);
  const used = gifts[0].gift_code;
  await api.db
    .updateTable('gifts')
    .set({ activated_by: me.customerId, activated_at: 1 })
    .where('code', '=', used)
    .execute();
  expect((await staff.get('order', { code })).sale.whole.join(' ')).toContain(
    '1 trong 3 mã quà tặng đã được kích hoạt',
  );
  await part(code, { units: [{ position: 0, quantity: 2 }], made: true });
  expect((await find(id)).gifts).toMatchObject([{ gift_code: used }]);
  expect(await eventsAbout(api, code, 'order.reduced')).toMatchObject([
    { items: [{ quantity: 2 }], gift_codes: gifts.slice(1).map(({ gift_code }) => gift_code) },
  ]);
  await staff.fulfil(code, 'cancelled');
  expect(await stockOf(product)).toBe(4);
});

test.each([
  [{ step: 'lost' }, 7],
  [{ step: 'returned', restock: false }, 7],
  [{ step: 'returned' }, 10],
])('a parcel that ends with %j leaves %i in stock, and is refunded', async (ending, stock) => {
  const { code, products } = await saleOn(api, { gateway: 'momo' });
  await staff.fulfil(code, 'packed', 'shipped');
  await staff.get('fulfil', { code, reason: 'Hãng báo', ...ending });
  await api.work(...JOBS);
  expect([await stockOf(products[0]), (await staff.get('order', { code })).order]).toMatchObject([
    stock,
    { state: 'REFUNDED', fulfilment: ending.step },
  ]);
});

test('cash goes back, whole or in part, only through finance', async () => {
  const support = await staffOn(api, 'support');
  const { me, code } = await saleOn(api, { gateway: 'cash' });
  await support.fulfil(code, 'packed', 'shipped', 'delivered');
  const some = { ...(await chargeOf(code)), reason: 'Móp hộp', amount: 20_000, made: true };
  expect((await support.ask('refund-part', some)).http).toBe(403);
  expect((await support.ask('fulfil', { code, step: 'returned', reason: 'Lỗi' })).http).toBe(403);
  expect(await staff.twice('refund-part', some)).toBe(1);
  expect((await noticesOf(api, me))[0]).toContain('bằng tiền mặt');
  await staff.fulfil(code, 'returned');
  expect(await eventsAbout(api, code, 'refund.completed')).toMatchObject([
    { gateway: 'cash', amount: 20_000 },
    { gateway: 'cash', amount: 335_000 },
  ]);
});
