import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { ok, silence, unreachable } from '../../support/fake-api';
import { address, dialogText, front, openPage, tap, type } from '../../support/open-page';

const NO_OFFERS = ok({ items: [], has_more: false });
const BOOK = ok({ list_address: [{ id: 4, fullname: 'Khách Mẫu', phone: '0900000004', address: 'Số 4' }] });
const lines = (quantities) =>
  Object.entries(quantities).map(([product_id, quantity]) => ({ product_id, quantity }));

const quoteOf = (items, more = {}) =>
  ok({
    ...{ order_id: 'GH1', kind: 'goods', subtotal: 30_000, shipping_fee: 0, discount: 0, total: 30_000 },
    items: items.map(({ product_id: id, quantity }) => ({
      id,
      name: id,
      price: 1000,
      available: 99,
      quantity,
    })),
    ...more,
  });
const priced = (more?) => (call) => quoteOf(call.data.items, more);

function store(merchant_id, quantities, more = {}) {
  localStorage.setItem('key', '0900000001');
  const cart = {
    merchant_id,
    name: `Quán ${merchant_id}`,
    order_id: 'GH1',
    items: lines(quantities),
    ...more,
  };
  localStorage.setItem(`item_cart_${merchant_id}`, JSON.stringify(cart));
}
const stored = (merchant_id) => JSON.parse(localStorage.getItem(`item_cart_${merchant_id}`));
const openCart = (answers = {}) =>
  openPage({
    path: '/shop/cart',
    answers: { update: priced(), get: BOOK, create: silence, 'get-my-promotion-list': NO_OFFERS, ...answers },
  });

describe('the form', () => {
  test("is each merchant's own, and ends with its cart", async () => {
    store('a', { tra: 1 });
    store('b', { vo: 1 });
    const { api } = await openCart({ 'apply-referral-code': ok({ referral_code: 'GT1' }) });
    await type('Ghi chú', 'Ít đá');
    await tap('Xuất hóa đơn công ty', 'checkbox');
    await tap('Mã giới thiệu');
    await type('Nhập mã', 'gt1');
    await tap('Áp dụng');
    await tap('Quán b');
    await tap('Quán a');
    expect(screen.getByLabelText('Ghi chú').value).toBe('Ít đá');
    await tap('Xóa tra');
    expect(sessionStorage.getItem('draft_shop_a')).toBeNull();
    await tap(/^Đặt hàng/);
    const [{ data }] = api.named('create');
    expect([data.items, data.note, data.referral_code, data.invoice]).toEqual([
      lines({ vo: 1 }),
      '',
      '',
      undefined,
    ]);
  });

  test('that release 1 stored for all carts goes to the first that opens', async () => {
    store('a', { tra: 1 });
    store('b', { vo: 1 });
    sessionStorage.setItem('draft_shop', JSON.stringify({ owner: '0900000001', value: { note: 'Ít đá' } }));
    await openCart();
    expect(screen.getByLabelText('Ghi chú').value).toBe('Ít đá');
    await tap('Quán b');
    expect(screen.getByLabelText('Ghi chú').value).toBe('');
  });

  test('asks about a tax code whose check digit is wrong, and then sends all as typed', async () => {
    store('a', { tra: 1 });
    const { api } = await openCart();
    await tap('Xuất hóa đơn công ty', 'checkbox');
    await type('Tên công ty', 'Công ty TNHH 3M');
    await type('Mã số thuế', '0100233480');
    await type('Địa chỉ công ty', 'Km 9+200');
    await type('Email nhận hóa đơn', 'r&d@x.vn ');
    await tap(/^Đặt hàng/);
    expect(dialogText()).toContain('0100233480 có thể đã bị gõ nhầm');
    await tap('Sửa lại');
    expect(api.named('create')).toEqual([]);
    await tap(/^Đặt hàng/);
    await tap('Vẫn dùng mã này');
    expect(api.named('create').map(({ data }) => data.invoice)).toEqual([
      { company: 'Công ty TNHH 3M', tax_code: '0100233480', address: 'Km 9+200', email: 'r&d@x.vn' },
    ]);
  });
});

test('a stored cart over the limits can be ordered, and says what waits for the next order', async () => {
  store('a', Object.fromEntries(Array.from({ length: 53 }, (_, index) => [`p${index}`, index ? 1 : 500])));
  const { api } = await openCart();
  const { items } = api.named('update')[0].data;
  expect([items.length, items[0].quantity]).toEqual([50, 99]);
  expect(document.querySelector('main').textContent).toContain('3 loại còn lại vẫn ở trong giỏ');
});

describe("when the server knows an order under the cart's id", () => {
  const update = (call) =>
    call.data.order_id === 'GH1'
      ? quoteOf(lines({ tra: 1 }), { order_code: 'DH1' })
      : priced({ order_id: 'GH2' })(call);

  test("another device's order leaves a different cart whole", async () => {
    store('a', { tra: 1, vo: 1 });
    await openCart({ update });
    expect([address(), stored('a')]).toMatchObject([
      '/shop/cart',
      { order_id: 'GH2', items: lines({ tra: 1, vo: 1 }) },
    ]);
  });

  test("this device's own, whose answer was lost, leaves only what was added since", async () => {
    store('a', { tra: 1 });
    await openCart({ cod: unreachable });
    await tap(/khi nhận hàng/, 'radio');
    await tap(/^Đặt hàng/);
    store('a', { tra: 1, vo: 1 }, { placed: stored('a').placed });
    await openCart({ update });
    expect([address(), stored('a').items]).toEqual(['/shop/history/DH1', lines({ vo: 1 })]);
  });
});

describe('codes', () => {
  const BETTER = { voucher_code: 'TOT', discount: 20_000 };
  const sent = (api) => api.named('apply-promotion-value').map(({ data }) => data.promotion_code);

  test('of a cart that was emptied do not pass to the next', async () => {
    store('a', { tra: 1 }, { order_id: '' });
    const { api } = await openCart({
      update: priced(BETTER),
      'apply-promotion-value': quoteOf(lines({ tra: 1 })),
    });
    expect([sent(api), screen.queryByText('TOT')]).toEqual([['', ''], null]);
  });

  test.each([
    ['a worse voucher is asked about, and the better one kept', 5_000, 'Giữ mã cũ', ['MOI', 'TOT']],
    ['a worse voucher can be chosen all the same', 5_000, 'Dùng mã mới', ['MOI']],
    ['a better voucher needs no question', 25_000, undefined, ['MOI']],
  ])('%s', async (_name, discount, answer, codes) => {
    store('a', { tra: 1 });
    const applied = quoteOf(lines({ tra: 1 }), { voucher_code: 'MOI', discount });
    const { api } = await openCart({ update: priced(BETTER), 'apply-promotion-value': applied });
    await tap(/^Mã ưu đãi/);
    await type('Nhập mã', 'MOI');
    await tap('Áp dụng');
    if (answer) {
      expect(dialogText()).toContain('không dùng chung được với mã TOT, và giảm ít hơn 15.000đ');
      await tap(answer);
    }
    expect([sent(api), dialogText()]).toEqual([codes, '']);
  });
});

describe('an address', () => {
  const place = (id, name) => ({ id, name });

  test('is edited from its parts, and the order goes to the edited one', async () => {
    store('a', { tra: 1 });
    const edited = ok({ list_address: [{ id: 5, fullname: 'Khách Mẫu', address: 'Số 44' }] });
    const { api } = await openCart({
      get_info: ok({ phone: '0900000001', capabilities: ['address_edit'] }),
      get_parts: ok({
        province: place(1, 'Hà Nội'),
        district: place(0, ''),
        ward: place(4, 'Ba Đình'),
        street: place(0, 'Phố Mẫu'),
        house: 'Số 4',
      }),
      update: (call) => (call.data.items ? priced()(call) : edited),
    });
    await tap('Sửa địa chỉ');
    expect(front().getByLabelText('Số điện thoại').value).toBe('0900000004');
    await type('Số nhà', 'Số 44');
    await tap('Lưu địa chỉ');
    await tap(/^Đặt hàng/);
    expect(api.named('update').at(-1).data).toMatchObject({
      address_id: 4,
      ward_id: 4,
      address_no: 'Số 44, Phố Mẫu',
    });
    expect(api.named('create')[0].data.address_id).toBe(5);
  });

  test("in a sheet over a sheet, no field takes another's label or error", async () => {
    store('a', { tra: 1 });
    await openCart({ get_location_provinces: ok({ provinces: [] }) });
    await tap('Thêm địa chỉ');
    await tap(/^Tỉnh/);
    const ids = [...document.querySelectorAll('.control')].map(({ id }) => id);
    expect([ids.length, new Set(ids).size]).toEqual([9, 9]);
  });

  test('has no edit button where the API lists none, and a new one outlives closing its sheet', async () => {
    store('a', { tra: 1 });
    await openCart();
    expect(screen.queryByText('Sửa địa chỉ')).toBeNull();
    await tap('Thêm địa chỉ');
    await type('Số nhà', 'Số 9');
    await tap('Đóng');
    await tap('Thêm địa chỉ');
    expect(front().getByLabelText('Số nhà').value).toBe('Số 9');
  });
});
