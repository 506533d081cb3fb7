import { describe, expect, test } from 'vitest';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { slipPath } from '../support/paths';
import { useApi } from './harness';
import { paths, shopOn } from './shop-steps';

const api = useApi();
const { addProduct, addCode, cartOf } = shopOn(api);
const ids = (answer) => answer.detail.items.map(({ id }) => id);
const INVOICE = { company: 'Công ty Mẫu', tax_code: '0100000000', address: 'Số 1', email: 'a@example.com' };

describe('the catalogue', () => {
  test.each([
    [{ keyword: 'SỮA  cà phê' }, ['ca-phe-sua']],
    [{ keyword: 'sua Ða'.normalize('NFD') }, ['ca-phe-sua']],
    [{ keyword: "%' or pho" }, []],
    [{ keyword: 'wifi' }, ['lap-wifi']],
    [{ keyword: 'game' }, ['nap-100-xu', 'nap-550-xu']],
    [{ keyword: 'nạp game' }, ['nap-100-xu', 'nap-550-xu']],
    [{ keyword: 'cafe' }, ['ca-phe-sua', 'bac-xiu']],
    [{ keyword: 'du lịch' }, ['vali-keo', 'vali-mini']],
    [{ keyword: 'áo' }, []],
    [{ category: 'milk-tea' }, ['tra-sua', 'tra-xanh']],
    [{ collection: 'csgiaoduc' }, ['vo-o-ly', 'tui-sach']],
    [{ provider_id: 'tro-choi-mau', page: 2, page_size: 1 }, ['nap-550-xu']],
  ])('%j finds %j', async (filter, found) => {
    expect(ids(await (await api.signIn()).post(paths.products, filter))).toEqual(found);
  });

  test('`tv` finds what the television merchant sells, and a whole word ranks first', async () => {
    const me = await api.signIn();
    const find = async (filter) => ids(await me.post(paths.products, filter));
    expect(await find({ keyword: 'tv' })).toEqual(await find({ provider_id: 'truyen-hinh-mau' }));
    const longer = await addProduct({ search_text: 'zaza', position: 1 });
    const exact = await addProduct({ search_text: 'za', position: 2 });
    expect(await find({ keyword: 'za' })).toEqual([exact, longer]);
  });

  test("the security service's code answers the customer's contracts", async () => {
    const { detail } = await (await api.signIn('contract')).post(paths.products, { provider_id: 'SAFE' });
    expect(detail.list_contract).toMatchObject([{ contractNo: expect.stringMatching(/^HD/) }]);
  });

  test('a withdrawn product leaves the shop, and stays in a cart as unavailable', async () => {
    const id = await addProduct({ on_sale: 0, collection: 'gone' });
    const { me, quote, cod } = await cartOf(id);
    expect(ids(await me.post(paths.products, { collection: 'gone' }))).toEqual([]);
    expect((await me.event(paths.product, 'get', { product_id: id })).msg).toContain('ngừng bán');
    expect(quote.items).toMatchObject([{ id, available: 0 }]);
    expect((await cod()).detail).toEqual({ reason: 'SOLD_OUT' });
  });
});

describe('codes', () => {
  test('a promotion and a voucher add up, never touch shipping, and come off one by one', async () => {
    const { apply } = await cartOf(await addProduct(), { quantity: 7 });
    expect((await apply('giam-10')).detail).toMatchObject({ discount: 50_000, total: 665_000 });
    expect((await apply(await addCode({ amount: 9_000_000 }))).detail).toMatchObject({
      discount: 700_000,
      total: 15_000,
    });
    expect((await apply('', 'promotion')).detail).toMatchObject({ promotion_code: '', total: 15_000 });
    expect((await apply('', 'voucher')).detail.total).toBe(715_000);
  });

  test.each([
    [{ expires_at: 1 }, 'đã hết hạn'],
    [{ min_subtotal: 100_001 }, 'đơn từ 100.001đ'],
    [{ merchant_id: 'bach-hoa-mau' }, 'không áp dụng cho cửa hàng này'],
    [{ customer_id: 'somebody-else' }, 'không tồn tại'],
    [{ max_uses: 0 }, 'hết lượt'],
  ])('one with %j is refused, on the cart and on the order', async (fields, message) => {
    const [{ apply, cod }, code] = [await cartOf(await addProduct()), await addCode(fields)];
    expect((await apply(code)).msg).toContain(message);
    expect((await cod({ voucher_code: code, total: 105_000 })).msg).toContain(message);
  });

  test('one that no longer fits the cart is explained, and counts again when it fits', async () => {
    const product_id = await addProduct({ price: 50_000 });
    const { update } = await cartOf(product_id, { quantity: 2, code: 'GIAM10' });
    const smaller = await update({ items: [{ product_id, quantity: 1 }] });
    expect(smaller.detail).toMatchObject({
      discount: 0,
      promotion_code: '',
      notice: expect.stringContaining('100.000đ'),
    });
    expect((await update()).detail).toMatchObject({ discount: 10_000, notice: '' });
  });

  test('one with signs of its own is found', async () => {
    await addCode({ code: 'TET-2031' });
    expect((await (await cartOf(await addProduct())).apply(' tet–2031 ')).detail.voucher_code).toBe(
      'TET-2031',
    );
  });

  test('one code cannot fill both places', async () => {
    const { cod } = await cartOf(await addProduct(), { code: 'GIAM10' });
    expect((await cod({ voucher_code: 'GIAM10', total: 95_000 })).detail).toEqual({ reason: 'CODE_REFUSED' });
  });

  test('the list holds what the customer can still use', async () => {
    const id = await addProduct();
    const { me, cod } = await cartOf(id, { code: 'GIAM10' });
    const listed = async () => ids(await me.post(paths.promotions, { provider_id: 'quan-mau' }));
    const own = expect.stringMatching(/^TANG/);
    await addCode({ type: 'promotion', max_uses: 0 });
    expect(await listed()).toEqual([own, 'GIAM10']);
    await cod();
    expect(await listed()).toEqual([own]);
    expect((await (await cartOf(id, { customer: me })).apply('GIAM10')).msg).toBe(
      'Quý khách đã dùng mã GIAM10.',
    );
  });
});

describe('an order', () => {
  test.each([
    [{ total: 1 }, 'Tổng tiền đã đổi thành 115.000đ'],
    [{ address_id: 1e9 }, 'địa chỉ nhận hàng'],
    [{ referral_code: 'KHONGCO' }, 'Mã giới thiệu không tồn tại'],
    [{ invoice: { ...INVOICE, tax_code: '123' } }, 'Mã số thuế'],
    [{ items: [{ product_id: 'vali-keo', quantity: 1 }] }, 'ngừng bán'],
    [{ items: [{ product_id: 'pho-bo', quantity: -1 }] }, 'quantity'],
    [{ items: Array(2).fill({ product_id: 'pho-bo', quantity: 1 }) }, 'một dòng'],
  ])('with %j is refused, and leaves nothing behind', async (change, message) => {
    const { me, order } = await cartOf(await addProduct());
    expect((await order(change)).msg).toContain(message);
    expect(ids(await me.post(paths.history))).toEqual([]);
  });

  test.each([
    [
      true,
      {
        total_payment: 105_000,
        voucher_discount: 10_000,
        vat_info: { note: 'Công ty Mẫu - MST 0100000000' },
      },
    ],
    [false, { total_amount: 105_000, promo_value: -10_000, promo_code: 'GIAM10' }],
  ])('with new_payment %s answers the payload for the host', async (new_payment, payload) => {
    const { order } = await cartOf(await addProduct(), { code: 'GIAM10' });
    expect((await order({ new_payment, invoice: INVOICE })).detail).toMatchObject(payload);
  });

  test('gets its slip, and credits its referrer once, when the money arrives', async () => {
    const referrer = await cartOf(await addProduct());
    const { customerId } = (await referrer.me.post('/api/shopping-v2/v1/web/customer/get-info')).detail;
    const entries = () =>
      api.db
        .selectFrom('commission_entries')
        .select('amount')
        .where('customer_id', '=', customerId)
        .execute();
    const { open, find } = await cartOf(await addProduct(), { code: 'GIAM10' });
    const id = await open({ referral_code: await referralCodeOf(api.db, customerId) });
    expect([await find(id), await entries()]).toMatchObject([{ status: 'UNPAID', slip_url: '' }, []]);
    await Promise.all([api.pay(id), api.pay(id)]);
    expect(await entries()).toEqual([{ amount: 4_500 }]);
    const token = (await find(id)).slip_url.split('token=')[1];
    const slip = await api.post(slipPath(api.settings), {}, { Authorization: `Bearer ${token}` });
    expect(slip.detail).toMatchObject({ total_amount_finish: 105_000, transport_fee: 15_000, cod_money: 0 });
  });

  test("and its cart are no other customer's business", async () => {
    const [mine, theirs] = [await cartOf(await addProduct()), await cartOf(await addProduct())];
    expect((await theirs.cod({ order_id: mine.quote.order_id })).status).toBe(0);
    const code = (await mine.cod()).detail.order_id;
    expect((await theirs.me.event(paths.order, 'get', { order_code: code })).status).toBe(0);
    expect((await theirs.me.event(paths.order, 'get_order_code', { order_id_payment: code })).status).toBe(0);
    expect((await theirs.me.event(paths.order, 'cancel', { order_code: code })).msg).toContain(
      'Không tìm thấy',
    );
    expect((await theirs.update({ order_id: mine.quote.order_id })).detail.order_code).toBe('');
    expect((await mine.update({ order_id: mine.quote.order_id })).detail.order_code).toBe(code);
  });

  test('history is paged, the newest first', async () => {
    const [id, customer, codes] = [await addProduct(), await api.signIn('shopper'), []];
    while (codes.length < 3) codes.unshift((await (await cartOf(id, { customer })).cod()).detail.order_id);
    const page = (number) => customer.post(paths.history, { page: number, page_size: 2 });
    expect([ids(await page(1)), ids(await page(2))]).toEqual([codes.slice(0, 2), codes.slice(2)]);
    expect((await page(1)).detail.has_more).toBe(true);
  });
});

describe('TV and games', () => {
  test('a paid TV order gives a code for each unit, which one customer can activate', async () => {
    const { open, find, cod } = await cartOf('goi-phim', { merchant_id: 'truyen-hinh-mau', quantity: 2 });
    expect((await cod()).http).toBe(400);
    const id = await open({}, paths.tv);
    expect((await find(id)).gifts).toEqual([]);
    await api.pay(id);
    const [{ gift_code }] = (await find(id)).gifts;
    const friends = [await api.signIn(), await api.signIn(), await api.signIn()];
    const activate = (friend) => friend.post(paths.gift, { gift_code: ` ${gift_code.toLowerCase()} ` });
    const statuses = async () => (await Promise.all(friends.map(activate))).map(({ status }) => status);
    const first = await statuses();
    expect(first.toSorted()).toEqual([0, 0, 1]);
    expect(await statuses()).toEqual(first);
    expect((await find(id)).gifts.map(({ activated }) => activated)).toEqual([true, false]);
  });

  test('a game order needs an account', async () => {
    const { order, open, find } = await cartOf('nap-100-xu', { merchant_id: 'tro-choi-mau' });
    expect((await order({ account: ' ' }, paths.game)).msg).toContain('tài khoản trò chơi');
    const id = await open({ account: ' mau_1 ' }, paths.game);
    await api.pay(id);
    expect(await find(id)).toMatchObject({ status: 'CONFIRMED', account: 'mau_1', slip_url: '' });
  });
});
