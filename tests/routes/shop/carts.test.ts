import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { ok, silence } from '../../support/fake-api';
import { dialogText, front, openPage, tap, type } from '../../support/open-page';
import { BOOK, closeWebView, lines, openCart, priced, store, stored } from './cart-steps';

const TWO_ADDRESSES = ok({ list_address: [4, 2].map((id) => ({ id, address: `Số ${id}` })) });
const goodsOrBook = ({ data }) =>
  data.product_id ? ok({ id: 'tra', name: 'tra', price: 1000, available: 9, merchant_id: 'a' }) : BOOK;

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
    expect(stored('a')).toBeNull();
    await tap(/^Đặt hàng/);
    const [{ data }] = api.named('create');
    expect([data.items, data.note, data.referral_code, data.invoice]).toEqual([
      lines({ vo: 1 }),
      '',
      '',
      undefined,
    ]);
  });

  test('outlives going home and a new web view, and is never shown to another customer', async () => {
    store('a', { tra: 1 });
    const answers = { get: TWO_ADDRESSES, cod: silence, 'apply-referral-code': ok({ referral_code: 'GT1' }) };
    await openCart(answers);
    await tap(/Số 2/, 'radio');
    await type('Ghi chú', 'Ít đá');
    await tap(/khi nhận hàng/, 'radio');
    await tap('Mã giới thiệu');
    await type('Nhập mã', 'gt1');
    await tap('Áp dụng');
    await tap('Xuất hóa đơn công ty', 'checkbox');
    await type('Tên công ty', 'Công ty Mẫu');
    await type('Mã số thuế', '0100000003');
    await type('Địa chỉ công ty', 'Số 1');
    await type('Email nhận hóa đơn', 'a@example.com');
    await closeWebView();

    const { api } = await openCart(answers);
    await tap(/^Đặt hàng/);
    expect(api.named('cod')).toMatchObject([
      { data: { address_id: 2, note: 'Ít đá', referral_code: 'GT1', invoice: { company: 'Công ty Mẫu' } } },
    ]);
    await closeWebView();

    localStorage.setItem('key', '0900000002');
    await openPage({ path: '/shop/product/tra', answers: { get: goodsOrBook, update: priced() } });
    await tap('Mua ngay');
    expect([screen.getByLabelText('Ghi chú').value, JSON.stringify(stored('a'))]).toEqual([
      '',
      expect.not.stringMatching(/Ít đá|Công ty Mẫu/),
    ]);
  });

  test('never orders to another address in place of one that has left the book', async () => {
    store('a', { tra: 1 }, { form: { address_id: 9 } });
    await openCart({ get: TWO_ADDRESSES });
    const { api } = await openCart({ get: TWO_ADDRESSES });
    await tap(/^Đặt hàng/);
    expect([screen.getByRole('alert').textContent, api.named('create')]).toEqual([
      expect.stringContaining('không còn trong sổ địa chỉ'),
      [],
    ]);
    await tap(/Số 2/, 'radio');
    await tap(/^Đặt hàng/);
    expect(api.named('create')).toMatchObject([{ data: { address_id: 2 } }]);
  });

  test('that an earlier release kept in the session moves into its cart', async () => {
    store('a', { tra: 1 });
    sessionStorage.setItem('draft_shop_a', JSON.stringify({ owner: '0900000001', value: { note: 'Ít đá' } }));
    await openCart();
    expect([stored('a').form.note, sessionStorage.getItem('draft_shop_a')]).toEqual(['Ít đá', null]);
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

describe('a line that is taken out', () => {
  test('comes back in its place, the last first', async () => {
    store('a', { tra: 2, vo: 1, but: 3 });
    await openCart();
    for (const name of ['Bớt tra', 'Xóa tra', 'Xóa vo', 'Bớt but']) await tap(name);
    expect(screen.getByRole('alert').textContent).toBe('Đã xóa vo');
    await tap('Hoàn tác');
    await tap('Hoàn tác');
    expect([stored('a').items, screen.queryByText('Hoàn tác')]).toEqual([
      lines({ tra: 1, vo: 1, but: 2 }),
      null,
    ]);
  });

  test('brings back the cart that it had emptied, with its form and codes', async () => {
    store('a', { tra: 1 });
    await openCart({ update: priced({ voucher_code: 'TOT' }) });
    await type('Ghi chú', 'Ít đá');
    const before = stored('a');
    await tap('Xóa tra');
    expect(screen.getByText('Giỏ hàng đang trống')).toBeTruthy();
    await tap('Hoàn tác');
    expect([stored('a'), before.codes.voucher_code]).toEqual([before, 'TOT']);
  });

  test('cannot come back once the rest is ordered', async () => {
    store('a', { tra: 1, vo: 1 });
    await openCart();
    await tap('Xóa vo');
    await tap(/^Đặt hàng/);
    expect(screen.queryByText('Hoàn tác')).toBeNull();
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
      house: 'Số 44',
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
