import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, refused, silence, unreachable } from '../../support/fake-api';
import { address, dialogText, openPage, pass, tap, type } from '../../support/open-page';

const TEA = {
  id: 'tra',
  name: 'Trà',
  price: '30.000',
  available: 2,
  merchant_id: 'm',
  merchant_name: 'Quán Mẫu',
};
const page = (...items) => ok({ items, has_more: false });
const quote = (more = {}) =>
  ok({
    order_id: 'GH1',
    kind: 'tv',
    items: [{ ...TEA, quantity: 1 }],
    subtotal: 30_000,
    shipping_fee: 0,
    discount: 0,
    total: 30_000,
    ...more,
  });
const storedCart = () => JSON.parse(localStorage.getItem('item_cart_m'));

function openCart(answers, owner = '0900000001') {
  localStorage.setItem('key', owner);
  localStorage.setItem(
    'item_cart_m',
    JSON.stringify({ merchant_id: 'm', order_id: 'GH1', items: [{ product_id: 'tra', quantity: 1 }] }),
  );
  return openPage({ path: '/shop/cart', answers });
}

test('the search asks once, after a pause in the typing, and says when nothing is found', async () => {
  const { api } = await openPage({ path: '/shop', answers: { 'get-all': inTurn(page(TEA), page()) } });
  for (const text of ['p', 'ph', 'phở & bò']) await type('Tìm sản phẩm', text);
  await pass(300);
  expect(api.named('get-all').map(({ data }) => data.keyword)).toEqual(['', 'phở & bò']);
  expect(screen.getByText('Không tìm thấy sản phẩm nào')).toBeTruthy();
});

test('a product goes into its merchant’s cart, up to what is available', async () => {
  await openPage({ path: '/shop/product/tra', answers: { get: ok(TEA) } });
  for (let taps = 0; taps < 3; taps++) await tap('Thêm vào giỏ');
  expect(screen.getByText('Quý khách chỉ mua được tối đa 2 sản phẩm này')).toBeTruthy();
  expect(storedCart().items).toEqual([{ product_id: 'tra', quantity: 2 }]);
  expect(localStorage.getItem('merchantId')).toBe('m');
});

test('a product that is sold out cannot be added', async () => {
  await openPage({ path: '/shop/product/tra', answers: { get: ok({ ...TEA, available: 0 }) } });
  expect(screen.getByText('Hết hàng')).toBeTruthy();
  expect(screen.queryByRole('button', { name: 'Mua ngay' })).toBeNull();
});

test('another customer’s cart is not shown', async () => {
  await openCart({}, '0900000002');
  expect(screen.getByText('Giỏ hàng đang trống')).toBeTruthy();
});

test('nothing can be ordered while the total is out of date', async () => {
  await openCart({ update: inTurn(quote(), silence) });
  await tap('Thêm Trà');
  expect(document.querySelector('output').textContent).toBe('2');
  expect(screen.getByRole('button', { name: 'Đặt hàng' }).disabled).toBe(true);
});

test('a changed price is told, and shown before the next try', async () => {
  await openCart({ update: inTurn(quote(), quote({ total: 35_000 })), create: refused('Tổng tiền đã đổi') });
  await tap('Đặt hàng · 30.000đ');
  expect(dialogText()).toContain('Tổng tiền đã đổi');
  await tap('Đã hiểu');
  expect(screen.getByRole('button', { name: 'Đặt hàng · 35.000đ' }).disabled).toBe(false);
});

test('a retry after a lost answer repeats the order’s key', async () => {
  const { api } = await openCart({ update: quote(), create: unreachable });
  await tap(/^Đặt hàng/);
  await tap('Thử lại');
  const [first, second] = api.named('create').map(({ headers }) => headers['Idempotency-Key']);
  expect([first, second]).toEqual([expect.any(String), first]);
  expect(storedCart().items).toHaveLength(1);
});

test('a cart that cannot be priced stays, and loads on request', async () => {
  await openCart({ update: inTurn(unreachable, quote()) });
  await tap('Đóng');
  await tap('Tải lại');
  expect(screen.getByRole('button', { name: 'Đặt hàng · 30.000đ' })).toBeTruthy();
  expect(address()).toBe('/shop/cart');
});

test('a code that no longer counts is explained, and can be taken off', async () => {
  const { api } = await openCart({
    update: quote({ notice: 'Mã A đã hết hạn.' }),
    'get-my-promotion-list': page(),
    'apply-promotion-value': inTurn(quote({ notice: 'Mã A đã hết hạn.' }), quote()),
  });
  expect(screen.getByText('Mã A đã hết hạn.')).toBeTruthy();
  await tap('Mã ưu đãi');
  await tap('Bỏ mã đang dùng');
  expect(api.named('apply-promotion-value').map(({ data }) => data.type_promotion)).toEqual([
    'promotion',
    'voucher',
  ]);
  expect(screen.queryByText('Mã A đã hết hạn.')).toBeNull();
});

test('deleting the chosen address chooses the next', async () => {
  const book = (...ids) =>
    ok({ list_address: ids.map((id) => ({ id, fullname: 'Khách Mẫu', address: `Số ${id}` })) });
  const { api } = await openCart({
    update: quote({ kind: 'goods' }),
    get: book(3, 2, 1),
    delete: book(3, 1),
    create: silence,
  });
  await tap(/Số 2/, 'radio');
  await tap('Xóa địa chỉ');
  await tap('Xóa');
  await tap(/^Đặt hàng/);
  expect([api.named('delete')[0].data.address_id, api.named('create')[0].data.address_id]).toEqual([2, 3]);
});

test('an order under review says what to do, and a slip link that leaves the pages is ignored', async () => {
  const order = ok({
    ...quote().detail,
    id: 'DH1',
    payment_method: 'ONLINE',
    status: 'REVIEW',
    slip_url: '//example.com/slip',
  });
  await openPage({ path: '/shop/history/DH1', answers: { get: order } });
  expect(document.querySelector('main').textContent).toContain(
    'liên hệ 1900 0000 để được giao hàng hoặc hoàn tiền',
  );
  expect(screen.queryByRole('button', { name: 'Xem phiếu giao hàng' })).toBeNull();
});

test('a cart that shows a shortage is not sent to be paid', async () => {
  const { api } = await openCart({ update: quote({ items: [{ ...TEA, quantity: 1, available: 0 }] }) });
  await tap(/^Đặt hàng/);
  expect(dialogText()).toContain('“Trà” đã hết hàng.');
  expect(api.named('create')).toEqual([]);
});

test('an unpaid order can be cancelled', async () => {
  const order = (status) => ok({ ...quote().detail, id: 'DH1', payment_method: 'ONLINE', status });
  const answers = { get: inTurn(order('UNPAID'), order('CANCELLED')), cancel: ok(null) };
  const { api } = await openPage({ path: '/shop/history/DH1', answers });
  const now = Date.now();
  localStorage.setItem(
    'open_orders_shop',
    JSON.stringify([
      {
        owner: '0900000001',
        summary: { items: [] },
        state: 'called-off',
        id: 'O1',
        offer: { intent: 'same cart' },
        at: now,
        placedAt: now,
      },
    ]),
  );
  await tap('Hủy đơn');
  await tap('Hủy đơn');
  expect(api.named('cancel')).toMatchObject([{ data: { order_code: 'DH1' } }]);
  expect(screen.getByText('Đã hủy')).toBeTruthy();
  expect(localStorage.getItem('open_orders_shop')).toContain('"offer":"withdrawn"');
});

test.each([
  ['/shop/product/none', 'Xem sản phẩm khác', '/shop'],
  ['/shop/history/none', 'Xem các đơn hàng', '/shop/history'],
])('%s gives the reason and a way on, not a retry', async (path, wayOn, destination) => {
  await openPage({
    path,
    answers: { get: refused('Không còn nữa'), 'get-all': page(), 'get-histories': page() },
  });
  expect(document.querySelector('main').textContent).toMatch(new RegExp(`Không còn nữa${wayOn}$`));
  await tap(wayOn);
  expect(address()).toBe(destination);
});

test('a fault never reads as a product that is gone', async () => {
  await openPage({ path: '/shop/product/tra', answers: { get: inTurn(unreachable, ok(TEA)) } });
  expect(screen.queryByText('Không tìm thấy sản phẩm')).toBeNull();
  await tap('Thử lại');
  expect(screen.getByText('30.000đ')).toBeTruthy();
});

test('the address book is asked for without waiting for the quote', async () => {
  const { api } = await openCart({ update: silence, get: ok({ list_address: [] }) });
  await pass(200);
  expect(api.named('get')).toHaveLength(1);
});

test('when the address book did not load, the order button leads to it', async () => {
  const book = ok({ list_address: [{ id: 4, fullname: 'Khách Mẫu', address: 'Số 4' }] });
  const { api } = await openCart({
    update: quote({ kind: 'goods' }),
    get: inTurn(unreachable, unreachable, book),
    create: silence,
  });
  await tap('Đóng');
  await tap(/^Đặt hàng/);
  await pass(200);
  expect(document.activeElement.getAttribute('aria-label')).toBe('Địa chỉ nhận hàng: Tải lại');
  await tap('Địa chỉ nhận hàng: Tải lại');
  await tap(/^Đặt hàng/);
  expect(api.named('create')).toMatchObject([{ data: { address_id: 4 } }]);
});

test('an order that is paid while its details are open stops offering to cancel it', async () => {
  const order = (status) => ok({ ...quote().detail, id: 'DH1', payment_method: 'ONLINE', status });
  const payment = (payment_status) => ok({ payment_status, orderCode: 'DH1' });
  await openCart({ update: quote(), create: ok({ order_id: 'O1' }) });
  await tap(/^Đặt hàng/);
  const answers = { get: inTurn(order('UNPAID'), order('CONFIRMED')), get_order_code: payment('PENDING') };
  const { api } = await openPage({ path: '/shop/history/DH1', answers });
  api.answers.get_order_code = payment('SUCCESS');
  await pass(3000);
  await tap('Theo dõi đơn hàng');
  expect([screen.queryByText('Đã xác nhận'), screen.queryByText('Hủy đơn')]).toEqual([
    expect.anything(),
    null,
  ]);
});
