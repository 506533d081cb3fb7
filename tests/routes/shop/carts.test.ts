import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { inTurn, ok, refused, silence, unreachable } from '../../support/fake-api';
import { address, dialogText, front, openPage, pass, tap, type } from '../../support/open-page';

const NO_OFFERS = ok({ items: [], has_more: false });
const BOOK = ok({ list_address: [{ id: 4, fullname: 'Khách Mẫu', phone: '0900000004', address: 'Số 4' }] });
const TWO_ADDRESSES = ok({ list_address: [4, 2].map((id) => ({ id, address: `Số ${id}` })) });
const goodsOrBook = ({ data }) =>
  data.product_id ? ok({ id: 'tra', name: 'tra', price: 1000, available: 9, merchant_id: 'a' }) : BOOK;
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

async function closeWebView() {
  (await import('../../../src/shell/leave')).goHome();
  sessionStorage.clear();
}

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

describe('after a cash order whose answer was lost', () => {
  const NO_DOUBLES = { get_info: ok({ phone: '0900000001', capabilities: ['no_doubles'] }) };
  const ASKED = 'có thể đã được ghi nhận';
  async function loseAnswer(answers = {}) {
    store('a', { tra: 2 });
    const page = await openCart({ cod: inTurn(unreachable, silence), ...answers });
    await tap(/khi nhận hàng/, 'radio');
    await tap(/^Đặt hàng/);
    return page;
  }

  test('a lower quantity leads to that order, where the server knows it', async () => {
    const found = quoteOf(lines({ tra: 2 }), { order_code: 'DH1' });
    await loseAnswer({
      ...NO_DOUBLES,
      get: ({ data }) => (data.order_code ? silence() : BOOK),
      update: (call) => (call.data.has_ordered ? found : priced()(call)),
    });
    await tap('Đóng');
    await tap('Bớt tra');
    expect([address(), stored('a')]).toEqual(['/shop/history/DH1', null]);
    expect(screen.getByText(/đặt trước đó đã được ghi nhận/)).toBeTruthy();
    expect(Object.keys(localStorage).join()).not.toContain('unanswered');
  });

  test.each([/khi nhận hàng/, /qua ứng dụng/])(
    'a plain API gets no order %s without a yes',
    async (method) => {
      await loseAnswer();
      await closeWebView();
      const { api } = await openCart({ cod: silence });
      const orders = () => api.named('cod').length + api.named('create').length;
      await tap('Bớt tra');
      await tap(method, 'radio');
      await tap(/^Đặt hàng/);
      expect(dialogText()).toContain(ASKED);
      await tap('Tắt thông báo');
      expect(orders()).toBe(0);
      await tap(/^Đặt hàng/);
      await tap('Vẫn đặt đơn này');
      expect(orders()).toBe(1);
    },
  );

  test.each([
    ['goes out at once where the API makes no doubles', NO_DOUBLES, 2],
    ['is asked about elsewhere', {}, 1],
  ])('a retry %s', async (_name, answers, sent) => {
    const { api } = await loseAnswer(answers);
    await tap('Thử lại');
    expect([api.named('cod').length, dialogText().includes(ASKED)]).toEqual([sent, sent === 1]);
  });

  test('a cart that is started afresh is asked about, and the question leads to the history', async () => {
    await loseAnswer(NO_DOUBLES);
    store('a', { tra: 1 }, { order_id: '' });
    await openCart({ ...NO_DOUBLES, update: priced({ order_id: 'GH2' }), 'get-histories': NO_OFFERS });
    await tap(/^Đặt hàng/);
    await tap('Xem các đơn hàng');
    expect(address()).toBe('/shop/history');
  });

  test('nothing is asked if it was a refusal, or the order was of another customer', async () => {
    localStorage.setItem('unanswered_0900000002_shop_a', '{"subject":"GH0","at":1893430800000}');
    const { api } = await loseAnswer({ cod: refused('Vượt hạn mức') });
    await tap('Đã hiểu');
    await tap(/^Đặt hàng/);
    expect(api.named('cod')).toHaveLength(2);
  });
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

describe('codes', () => {
  const WORTH = { '': 0, KEM: 5_000, TOT: 20_000, HON: 25_000 };
  const chosen = (voucher_code) => ({ codes: { promotion_code: '', voucher_code } });

  /** A server with one cart for all of the customer's devices, and one voucher on it. */
  async function openWith(voucher) {
    const server = { voucher, isReachable: true };
    const quote = () =>
      server.isReachable
        ? quoteOf(lines({ tra: 1 }), { voucher_code: server.voucher, discount: WORTH[server.voucher] })
        : unreachable();
    function apply({ data: { promotion_code: code, type_promotion } }) {
      if (!(code in WORTH)) return refused(`Quý khách đã dùng mã ${code}.`);
      if (server.isReachable && (code || type_promotion === 'voucher')) server.voucher = code;
      return quote();
    }
    const { api } = await openCart({ update: quote, 'apply-promotion-value': apply });
    async function orderedWith() {
      await tap(/^Đặt hàng/);
      return [api.named('create')[0].data.voucher_code, server.voucher];
    }
    return { server, orderedWith };
  }
  async function enter(code) {
    await tap(/^Mã ưu đãi/);
    await type('Nhập mã', code);
    await tap('Áp dụng');
  }

  test.each([
    ['of a cart that was emptied do not pass to the next', { order_id: '' }, 'TOT', ''],
    ['that another device took off come back', chosen('TOT'), '', 'TOT'],
    ['that another device changed come back', chosen('TOT'), 'KEM', 'TOT'],
    ["of another device's cart are not used", chosen(''), 'TOT', ''],
    ['that an earlier release left to the server stay', {}, 'TOT', 'TOT'],
  ])('%s', async (_name, cart, onServer, used) => {
    store('a', { tra: 1 }, cart);
    expect(await (await openWith(onServer)).orderedWith()).toEqual([used, used]);
  });

  test('that another device has spent say so, until they are taken off', async () => {
    store('a', { tra: 1 }, chosen('HET'));
    const { orderedWith } = await openWith('KEM');
    expect(screen.getByText('Quý khách đã dùng mã HET.')).toBeTruthy();
    await tap(/^Mã ưu đãi/);
    await tap('Bỏ mã đang dùng');
    expect([screen.queryByText(/HET/), await orderedWith()]).toEqual([null, ['', '']]);
  });

  test.each([
    ['a worse voucher is asked about, and the better one kept', 'KEM', 'Giữ mã cũ', 'TOT'],
    ['a worse voucher can be chosen all the same', 'KEM', 'Dùng mã mới', 'KEM'],
    ['a better voucher needs no question', 'HON', undefined, 'HON'],
  ])('%s', async (_name, code, answer, used) => {
    store('a', { tra: 1 });
    const { orderedWith } = await openWith('TOT');
    await enter(code);
    if (answer) {
      expect(dialogText()).toContain('không dùng chung được với mã TOT, và giảm ít hơn 15.000đ');
      await tap(answer);
    }
    expect(await orderedWith()).toEqual([used, used]);
  });

  test.each(['the answer is given offline', 'the web view closes on the question'])(
    'the better voucher stays when %s',
    async (how) => {
      store('a', { tra: 1 });
      const { server } = await openWith('TOT');
      await enter('KEM');
      server.isReachable = false;
      await (how.includes('offline') ? tap('Giữ mã cũ') : pass());
      await closeWebView();
      expect(await (await openWith(server.voucher)).orderedWith()).toEqual(['TOT', 'TOT']);
    },
  );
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
