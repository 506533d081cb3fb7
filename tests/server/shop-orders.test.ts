import { describe, expect, onTestFinished, test } from 'vitest';
import { readOffsetDays, writeOffsetDays } from '../../server/platform/clock';
import { startApi, useApi } from './harness';
import { paths, shopOn } from './shop-steps';

const api = useApi();
const { addProduct, addCode, cartOf, stockOf } = shopOn(api);
const onOrder = (me, event, order_code, more = {}) => me.event(paths.order, event, { order_code, ...more });

test("one's own hold is not sold out, though it is to others", async () => {
  const product_id = await addProduct({ stock: 1 });
  const { me, open } = await cartOf(product_id);
  await open();
  const available = async (customer) =>
    (await customer.event(paths.product, 'get', { product_id })).detail.available;
  expect([await available(me), await available(await api.signIn())]).toEqual([1, 0]);
});

test("an order from one device does not make another device's different cart ordered", async () => {
  const first = await cartOf('pho-bo');
  const second = await cartOf('tra-sua', { customer: first.me });
  expect((await first.cod()).status).toBe(1);
  const { detail } = await second.update({ order_id: second.quote.order_id });
  expect(detail).toMatchObject({ order_code: '', items: [{ id: 'tra-sua' }] });
  expect((await second.cod({ order_id: detail.order_id })).status).toBe(1);
});

test('a device that has sent an order hears of it, though it has lowered the quantity since', async () => {
  const { quote, cod, update } = await cartOf('pho-bo', { quantity: 2 });
  const order_code = (await cod()).detail.order_id;
  const items = [{ product_id: 'pho-bo', quantity: 1 }];
  const { detail } = await update({ order_id: quote.order_id, items, has_ordered: true });
  expect(detail).toMatchObject({ order_code, items: [{ quantity: 2 }] });
});

describe('cancelling', () => {
  test('a cash order gives back its stock and its code, once', async () => {
    const [id, code] = [await addProduct({ stock: 5 }), await addCode()];
    const { me, cod } = await cartOf(id, { quantity: 2, code });
    const order_code = (await cod()).detail.order_id;
    expect((await onOrder(me, 'get', order_code)).detail.cancellable).toBe(true);
    const answers = [await onOrder(me, 'cancel', order_code), await onOrder(me, 'cancel', order_code)];
    expect([answers.map(({ status }) => status), await stockOf(id)]).toEqual([[1, 1], 5]);
    expect((await onOrder(me, 'get', order_code)).detail).toMatchObject({
      status: 'CANCELLED',
      fulfilment: 'cancelled',
      cancellable: false,
      slip_url: '',
    });
    const status = await me.event(paths.order, 'get_order_code', { order_id_payment: order_code });
    expect(status.detail).toMatchObject({ payment_status: 'FAIL', reason: 'cancelled' });
    expect((await cartOf(id, { code, customer: me })).quote.voucher_code).toBe(code);
  });

  test.each([
    ['packed', { stage: 'packed' }],
    ['older than the steps', { stage: 'untracked' }],
    ['paid in advance', undefined],
  ])('an order that is %s names whom to call', async (_, change) => {
    const { me, cod, open, find } = await cartOf(await addProduct());
    const paying = change ? (await cod()).detail.order_id : await open();
    if (change)
      await api.db.updateTable('shop_order_details').set(change).where('order_id', '=', paying).execute();
    else await api.pay(paying);
    const order = await find(paying);
    expect([order.status, order.cancellable]).toEqual(['CONFIRMED', false]);
    expect((await onOrder(me, 'cancel', order.id)).msg).toContain('1900 0000');
  });
});

describe('the limit on cash orders', () => {
  test('counts the units of 24 hours, but not those cancelled or paid in the app', async () => {
    const id = await addProduct({ stock: 500 });
    const first = await cartOf(id, { quantity: 99 });
    const next = (quantity) => cartOf(id, { quantity, customer: first.me });
    const order_code = (await first.cod()).detail.order_id;
    const refusal = await (await next(2)).cod();
    expect(refusal).toMatchObject({
      status: 0,
      msg: expect.stringMatching(/tối đa 100 .*hiện còn 1\./),
      detail: { reason: 'CASH_LIMIT' },
    });
    await api.pay(await (await next(2)).open());
    await onOrder(first.me, 'cancel', order_code);
    expect([(await (await next(99)).cod()).status, (await (await next(1)).cod()).status]).toEqual([1, 1]);
    expect(await stockOf(id)).toBe(398);
    await writeOffsetDays(api.db, (await readOffsetDays(api.db)) + 1);
    expect((await (await next(99)).cod()).status).toBe(1);
  });

  test('is off at 0', async () => {
    const unlimited = await startApi({ env: { CASH_UNITS_PER_DAY: '0' } });
    onTestFinished(unlimited.close);
    const shop = shopOn(unlimited);
    const id = await shop.addProduct();
    const { me, cod } = await shop.cartOf(id, { quantity: 99 });
    await cod();
    expect((await (await shop.cartOf(id, { quantity: 99, customer: me })).cod()).status).toBe(1);
  });
});

test('an unpaid order gives its own payment again, until it is paid or cancelled', async () => {
  const invoice = { company: 'Công ty Mẫu', tax_code: '0100233488', address: 'Số 1', email: 'a@example.com' };
  const { me, order, find, quote } = await cartOf(await addProduct(), { code: await addCode() });
  const { detail: payload } = await order({ invoice });
  const { id, cart } = await find(payload.order_id);
  expect(cart).toMatchObject({ merchant_id: 'quan-mau', order_id: quote.order_id, items: [{ quantity: 1 }] });
  expect((await onOrder(me, 'pay', id, { new_payment: true })).detail).toEqual(payload);
  await onOrder(me, 'cancel', id);
  expect([(await onOrder(me, 'pay', id)).status, (await find(payload.order_id)).cart]).toEqual([
    0,
    undefined,
  ]);
});

test("a customer's gift codes are listed, the unused first, and a second activation says when the first was", async () => {
  const { merchant_id } = await api.db
    .selectFrom('products')
    .selectAll()
    .where('id', '=', 'goi-phim')
    .executeTakeFirst();
  const { me, open } = await cartOf('goi-phim', { quantity: 2, merchant_id });
  await api.pay(await open({}, paths.tv));
  const gifts = async (customer) => (await customer.post(paths.gifts)).detail.items;
  const [first, second] = await gifts(me);
  const activate = async () => (await me.post(paths.gift, { gift_code: first.id })).detail.activated_before;
  expect([await activate(), await activate()]).toEqual([
    undefined,
    expect.stringMatching(/^\d\d\/\d\d\/\d{4} /),
  ]);
  expect(await gifts(me)).toEqual([second, { ...first, activated: true, activated_at: expect.any(String) }]);
  expect(await gifts(await api.signIn())).toEqual([]);
});
