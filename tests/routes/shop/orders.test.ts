import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, refused } from '../../support/fake-api';
import { address, dialogText, front, openPage, pass, tap } from '../../support/open-page';

const NOTHING = ok({ items: [], has_more: false });
const order = (more) =>
  ok({
    ...{ id: 'DH1', title: 'Quán a', payment_method: 'COD', recipient: {}, items: [] },
    ...{ subtotal: 30_000, shipping_fee: 0, discount: 0, total: 30_000, ...more },
  });
const openOrder = (answers) => openPage({ path: '/shop/history/DH1', answers });
const text = () => document.querySelector('main').textContent;
const buttons = () => [...document.querySelectorAll('footer button')].map((button) => button.textContent);

function storeCarts(...merchants) {
  localStorage.setItem('key', '0900000001');
  for (const merchant_id of merchants) {
    const cart = { merchant_id, name: `Quán ${merchant_id}`, items: [{ product_id: 'tra', quantity: 1 }] };
    localStorage.setItem(`item_cart_${merchant_id}`, JSON.stringify(cart));
    localStorage.setItem('merchantId', merchant_id);
  }
}

test.each([
  [{ status: 'CONFIRMED', cancellable: true }, /^Mã đơn hàng.*Đã xác nhận/, ['Hủy đơn']],
  [{ status: 'CONFIRMED', fulfilment: 'packed' }, /^Để hủy.*liên hệ 1900 0000.*Đã đóng gói/, []],
  [{ status: 'CONFIRMED', fulfilment: 'delivered' }, /^Mã đơn hàng.*Đã giao hàng/, []],
  [{ status: 'UNPAID', state: 'PROCESSING' }, /Đang xử lý/, []],
  [{ status: 'REVIEW', state: 'REVIEW', fulfilment: 'cancelled' }, /^Tiền.*chờ nhân viên hoàn lại/, []],
  [{ status: 'REVIEW', state: 'REFUNDING' }, /^Tiền.*đang được hoàn.*Đang hoàn tiền/, []],
  [{ status: 'CANCELLED', state: 'REFUNDED', fulfilment: 'returned' }, /đã được hoàn lại.*Đã hoàn tiền/, []],
  [{ status: 'CONFIRMED', extraPayment: 'REFUNDED' }, /thanh toán thừa.*đã được hoàn lại/, []],
  [{ status: 'CANCELLED', state: 'EXPIRED', reason: 'cancelled' }, /Trạng tháiĐã hủy/, []],
  [{ status: 'CANCELLED', state: 'FAILED', reason: 'cancelled' }, /Trạng tháiĐã hủy/, []],
  [{ status: 'CANCELLED' }, /Trạng tháiĐã hủy/, []],
  [{ status: 'CANCELLED', state: 'EXPIRED' }, /Hết hạn thanh toán/, []],
  [{ status: 'CANCELLED', state: 'FAILED' }, /Không hoàn tất/, []],
  [{ status: 'REVIEW', state: 'REFUNDING', reason: 'sold_out' }, /đã hết hàng\. Tiền.*đang được hoàn/, []],
  [{ status: 'CONFIRMED', partRefunded: 20_000, partOwed: 5000 }, /đã hoàn 20.000đ.*5.000đ đang chờ/, []],
  [{ status: 'UNPAID' }, /Chờ thanh toán/, ['Hủy đơn']],
])('an order with %j says how it stands', async (standing, said, offered) => {
  await openOrder({ get: order(standing) });
  expect([text(), buttons()]).toEqual([expect.stringMatching(said), offered]);
});

test.each([
  ['is cancelled', ok(null), 'cancelled', 'Đã hủy'],
  ['was packed meanwhile says so', refused('Đã đóng gói rồi'), 'packed', 'Đã đóng gói'],
])('a cash order that %s', async (_, cancel, fulfilment, badge) => {
  const get = inTurn(
    order({ status: 'CONFIRMED', cancellable: true }),
    order({ status: 'CONFIRMED', fulfilment }),
  );
  await openOrder({ get, cancel });
  await tap('Hủy đơn');
  await tap('Hủy đơn');
  expect([text(), buttons()]).toEqual([expect.stringContaining(badge), []]);
});

test('an unpaid order is paid itself, whichever cart is open', async () => {
  storeCarts('b');
  const cart = { merchant_id: 'a', order_id: 'GH1', items: [{ product_id: 'tra', quantity: 1 }] };
  const { api, host } = await openOrder({
    get: order({ status: 'UNPAID', cart }),
    pay: ok({ order_id: 'O1' }),
  });
  await tap('Thanh toán');
  expect(api.named('pay')).toMatchObject([{ data: { order_code: 'DH1', new_payment: true } }]);
  expect([host.named('paymentV2').length, address()]).toEqual([1, '/shop/history/DH1']);
});

test("with an API that cannot reopen it, an unpaid order opens its own merchant's cart", async () => {
  storeCarts('a', 'b');
  const { api } = await openOrder({ get: order({ status: 'UNPAID' }) });
  await tap('Mở giỏ hàng');
  expect(api.named('update')[0].data.merchant_id).toBe('a');
});

test("back from a notification's order returns to the notifications", async () => {
  const items = [{ id: 1, title: 'Đặt hàng thành công', route: '/shop/history/DH1', is_read: true }];
  const answers = { get_list: ok({ items }), get: order({ status: 'CONFIRMED' }) };
  await openPage({ path: '/santa/history', answers });
  await tap(/Đặt hàng thành công/, 'link');
  await tap('Quay lại');
  await pass(100);
  expect(address()).toBe('/santa/history');
});

test.each(['/shop?collection=csgiaoduc', '/shop'])(
  'back from an offer that leads to %s returns to it',
  async (link) => {
    const answers = {
      'get-afiliate-marketing-list': ok({ items: [{ id: 'o', title: 'Ưu đãi mẫu', has_link: true }] }),
      'click-item-afiliate-marketing': ok({ link }),
      'get-all': NOTHING,
    };
    await openPage({ path: '/commission?tab=offers', answers });
    await tap('Xem ưu đãi');
    expect(address()).toBe(link);
    await tap('Quay lại');
    await pass(100);
    expect(address()).toBe('/commission?tab=offers');
  },
);

test("the gift sheet lists the customer's codes, and never activates a used one again", async () => {
  const items = [
    { id: 'TV1', title: 'Gói phim', activated: false },
    { id: 'TV2', title: 'Gói cũ', activated: true, activated_at: '01/03/2031 08:00', by_other: true },
  ];
  const answers = {
    get_info: ok({ phone: '0900000001', capabilities: ['gift_list'] }),
    'get-all': NOTHING,
    'my-gifts': ok({ items }),
    'active-gifts': ok({ title: 'Gói phim', activated_before: '05/03/2031 09:00' }),
  };
  const { api } = await openPage({ path: '/shop', answers });
  await tap('Mã quà tặng');
  expect([screen.queryByText('TV2 · Đã dùng'), front().queryByRole('button', { name: /TV2/ })]).toEqual([
    expect.anything(),
    null,
  ]);
  expect(dialogText()).toMatch(/Người nhận kích hoạt .*01\/03\/2031/);
  await tap(/TV1/);
  expect([front().getByLabelText('Nhập mã').value, api.named('active-gifts')]).toEqual(['TV1', []]);
  await tap('Kích hoạt');
  expect(dialogText()).toContain('đã dùng mã này cho Gói phim lúc 05/03/2031 09:00');
});
