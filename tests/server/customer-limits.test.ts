import { afterEach, expect, test } from 'vitest';
import { payThrough, start } from './gateway-steps';
import { useApi } from './harness';
import { passMinutes, place, standalone } from './orders';
import { shopOn } from './shop-steps';

const api = useApi();
const { addProduct, addCode, cartOf } = shopOn(api);
afterEach(() => api.post('/sandbox/clock', { reset: true }));

const orderNumber = (index) => standalone(`09127700${String(index).padStart(2, '0')}`);

test('a customer who pays for nothing may place 20 orders and start 15 payments in an hour', async () => {
  const customer = await api.signIn();
  const starts = [];
  for (let index = 0; index < 20; index++)
    starts.push(await start(api, customer, await place(customer, orderNumber(index)), 'vnpay'));
  expect(starts.filter(({ status }) => status === 1)).toHaveLength(15);
  expect(starts[15].detail.reason).toBe('TOO_MANY_ATTEMPTS');
  expect((await customer.service('create_sa_order', orderNumber(20))).detail.reason).toBe('TOO_MANY_ORDERS');
  expect((await customer.service('create_sa_order', orderNumber(0))).status).toBe(1);
});

test('a customer who pays meets neither limit', async () => {
  const customer = await api.signIn();
  for (let index = 30; index < 52; index++)
    expect(await payThrough(api, customer, await place(customer, orderNumber(index)), 'vnpay')).toBeTruthy();
});

test('one customer cannot keep the stock from everybody else hour after hour', async () => {
  const product = await addProduct({ stock: 99 });
  const greedy = await cartOf(product, { quantity: 99 });
  const onOffer = async () => (await cartOf(product)).quote.items[0].available;
  await greedy.open();
  expect(await onOffer()).toBe(0);
  await passMinutes(api, 61);
  expect((await greedy.order()).status).toBe(1);
  expect(await onOffer()).toBe(99);
});

test('a total that no gateway takes is named, and leaves no order', async () => {
  const cart = await cartOf(await addProduct({ price: 20_500 }), { code: await addCode({ amount: 20_000 }) });
  await api.db.updateTable('merchants').set({ shipping_fee: 0 }).where('id', '=', 'quan-mau').execute();
  const answer = await cart.order({ total: 500 });
  expect(answer).toMatchObject({
    msg: expect.stringMatching(/500đ .* 1\.000đ/),
    detail: { reason: 'AMOUNT_OUT_OF_RANGE' },
  });
  const open = api.db.selectFrom('orders').select('id').where('subject', '=', `cart ${cart.quote.order_id}`);
  expect(await open.execute()).toEqual([]);
});

test.each([
  [3000, 'vnpay', 'momo', /VNPay .* từ 5\.000đ.* chọn MoMo/],
  [60_000_000, 'momo', 'vnpay', /MoMo .* đến 50\.000\.000đ.* chọn VNPay/],
])('%i đồng is refused by %s, which names %s', async (price, refusing, taking, msg) => {
  await api.db.updateTable('merchants').set({ shipping_fee: 0 }).where('id', '=', 'quan-mau').execute();
  const { me, open } = await cartOf(await addProduct({ price }));
  const id = await open();
  expect(await start(api, me, id, refusing)).toMatchObject({
    msg: expect.stringMatching(msg),
    detail: { reason: 'AMOUNT_OUT_OF_RANGE' },
  });
  expect((await start(api, me, id, taking)).status).toBe(1);
});
