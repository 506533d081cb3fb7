import { screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { encode } from '../../../routes/slip/barcode';
import { giftLines, productLines } from '../../../routes/slip/slip-rules';
import { Slip } from '../../../src/contract/slip';
import { httpError, ok, refused, silence, unreachable } from '../../support/fake-api';
import { address, dialogText, openPage, pass, tap } from '../../support/open-page';

const many = (count, item) => Array.from({ length: count }, () => item);
const order = (products = 1, gifts = 0, more = {}) => ({
  billCode: 'AB12',
  total_amount_finish: '150.000',
  list_of_products: many(products, { sku: 'S1', product_name: 'Hàng', quantity: '2' }),
  list_of_gifts: many(gifts, { gift_name: 'Quà', amount: 1 }),
  ...more,
});

test.each([
  [9, 0, many(9, 'S1 - Hàng (2)'), []],
  [10, 0, [...many(9, 'S1 - Hàng (2)'), '... và 1 sản phẩm khác'], []],
  [5, 5, many(5, 'S1 - Hàng (2)'), many(5, 'Quà (1)')],
  [
    9,
    7,
    [...many(5, 'S1 - Hàng (2)'), '... và 4 sản phẩm khác'],
    [...many(5, 'Quà (1)'), '... và 2 quà tặng khác'],
  ],
])('%i products with %i gifts', (products, gifts, shownProducts, shownGifts) => {
  const slip = Slip.create(order(products, gifts));
  expect([productLines(slip), giftLines(slip)]).toEqual([shownProducts, shownGifts]);
});

const [START_A, START_B] = ['11010000100', '11010010000'];
test.each([
  ['AB-12_', START_A],
  ['123456', START_A],
  ['Ab12', START_B],
  ['A{1}', START_B],
  ['ÈB12', undefined],
  ['', undefined],
  ['1'.repeat(40), START_A],
  ['1'.repeat(41), undefined],
])('the barcode of "%s" starts with %s', (code, start) => {
  expect(encode(code)?.slice(0, 11)).toBe(start);
});

describe('the page', () => {
  async function open(answer, path = '/billing?token=link') {
    const print = vi.fn();
    vi.stubGlobal('print', print);
    const page = await openPage({ path, answers: { 'printing-order': answer } });
    return { ...page, print, text: () => document.querySelector('main').textContent };
  }

  test("prints once, after 500 ms, and leaves the customer's token alone", async () => {
    sessionStorage.setItem('app_token', 'mine');
    const { api, print } = await open(ok(order()));
    await pass(499);
    expect(print).not.toHaveBeenCalled();
    await pass(1);
    expect(print).toHaveBeenCalledOnce();
    await pass(60_000);
    expect(print).toHaveBeenCalledOnce();
    expect(api.calls).toMatchObject([{ headers: { Authorization: 'Bearer link' } }]);
    expect([address(), sessionStorage.getItem('app_token')]).toEqual(['/billing', 'mine']);
  });

  test('leaves out the optional blocks, and invents no amount to collect', async () => {
    const { text } = await open(ok(order(2, 0, { note: null, total_deposit: 0, payment_method: 'COD' })));
    expect(text()).toMatch(/Sản phẩm \(4\).*Tạm tính150\.000đPhí vận chuyển0đ.*người nhận-Lưu ý.*QUAY VIDEO/);
    expect(text()).not.toMatch(/Quà tặng|Ghi chú|đặt cọc|24 giờ/);
  });

  test("a warning replaces the notes, sanitised, and other fields' markup stays text", async () => {
    const { text } = await open(
      ok(order(1, 0, { warning: '<b>Dễ vỡ</b><img src=x>', fullname: '<i>A</i>' })),
    );
    expect(screen.getByText('Dễ vỡ').tagName).toBe('B');
    expect(document.querySelector('main img, main i')).toBeNull();
    expect(text()).not.toContain('QUAY VIDEO');
  });

  test('draws the barcode 70 px high, at 1.5 px a module, with ten white modules at each end', async () => {
    await open(ok(order()));
    const barcode = screen.getByRole('img', { name: 'Mã vạch vận đơn' });
    const size = ['width', 'height'].map((name) => Number(barcode.getAttribute(name)));
    expect(size).toEqual([(encode('AB12').length + 20) * 1.5, 70]);
  });

  test("names a discount, under the order's own subtotal", async () => {
    const { text } = await open(ok(order(1, 0, { transport_fee: 15_000, discount: 20_000 })));
    expect(text()).toContain(
      'Tạm tính155.000đPhí vận chuyển15.000đGiảm giá-20.000đTổng tiền (đã gồm VAT)150.000đ',
    );
  });

  test('shows a spinner while it loads', async () => {
    expect((await open(silence)).text()).toContain('Đang tải');
  });

  test.each([refused('no'), httpError(500), ok({})])('a failure prints nothing (%#)', async (answer) => {
    const { print } = await open(answer);
    await pass(1_000);
    expect(dialogText()).toContain('kiểm tra lại đường dẫn hoặc liên hệ Telco');
    expect(print).not.toHaveBeenCalled();
  });

  test.each([
    ['an expired token', httpError(401, { status: 0 }), false],
    ['a bare 401', httpError(401, ''), false],
    ['a refusal', refused('no'), false],
    ["a proxy's page", httpError(403, '<html>'), true],
    ['a server fault', httpError(500), true],
    ['no answer', unreachable, true],
  ])('after %s a retry is offered only if it can work', async (_name, answer, canWork) => {
    const { text } = await open(answer);
    await tap('Đóng');
    expect([screen.queryByText('Thử lại') !== null, text().includes('đường dẫn mới')]).toEqual([
      canWork,
      !canWork,
    ]);
  });

  test.each([true, false])(
    'with no network it says so, and does not blame the link (onLine: %s)',
    async (onLine) => {
      vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(onLine);
      await open(unreachable);
      expect(dialogText()).toContain('Mất kết nối Internet');
    },
  );
});
