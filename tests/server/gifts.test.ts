import { expect, test } from 'vitest';
import { refundCharge } from '../../server/orders/staff-actions';
import { notificationsPath } from '../support/paths';
import { asStaff, payThrough } from './gateway-steps';
import { useApi } from './harness';
import { eventsOf } from './orders';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
const { cartOf } = shopOn(api);
const giftsOf = async (customer) => (await customer.post(paths.gifts)).detail.items;
const noticesOf = async (customer) =>
  (await customer.event(notificationsPath(api.settings), 'get_list')).detail.items.map(({ title }) => title);

/** A paid gift code, which somebody else has activated twice, as after a lost answer. */
async function givenAway() {
  const product = api.db.selectFrom('products').select('merchant_id').where('id', '=', 'goi-phim');
  const cart = await cartOf('goi-phim', await product.executeTakeFirst());
  const id = await cart.open({}, paths.tv);
  await payThrough(api, cart.me, id, 'vnpay');
  const [{ id: gift_code }] = await giftsOf(cart.me);
  const friend = await api.signIn();
  await friend.post(paths.gift, { gift_code });
  await friend.post(paths.gift, { gift_code });
  return { buyer: cart.me, friend, id, gift_code, order: await cart.find(id) };
}

test("a friend's activation is recorded once for them, the buyer, staff and the operator's systems", async () => {
  const { buyer, friend, gift_code, order } = await givenAway();
  const used = { id: gift_code, activated: true, activated_at: expect.stringMatching(/^\d\d\/\d\d\/\d{4} /) };
  expect(await giftsOf(friend)).toMatchObject([{ ...used, by_other: false }]);
  expect(await giftsOf(buyer)).toMatchObject([{ ...used, by_other: true }]);
  expect(await noticesOf(friend)).toEqual(['Đã kích hoạt mã quà tặng']);
  expect(await noticesOf(buyer)).toEqual(['Quà tặng của Quý khách đã được nhận', 'Đặt hàng thành công']);
  expect(await eventsOf(api, friend)).toEqual(['gift.activated']);
  const { timeline } = await (await staffOn(api)).get('order', { code: order.id });
  expect(timeline.at(-1).detail).toBe(`${gift_code} · khách hàng ${friend.customerId}`);
});

test('a friend is told when a refund takes their gift back', async () => {
  const { friend, id } = await givenAway();
  await asStaff(api, refundCharge, id);
  expect([(await noticesOf(friend))[0], await giftsOf(friend)]).toEqual(['Mã quà tặng bị thu hồi', []]);
});
