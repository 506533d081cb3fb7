import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { ok } from '../../support/fake-api';
import { tap } from '../../support/open-page';
import { pageText } from './package-form';
import { open, packageOf } from './samples';

const plans = [
  { PrePaid: 1, PriceVAT: 50_000 },
  { PrePaid: 3, PriceVAT: 120_000, ListPrice: 150_000 },
];
const CODE = {
  code: 'HE',
  type: 'promotion',
  title: 'Hè',
  percent: 10,
  amount: 50_000,
  min_subtotal: 100_000,
};
const offering = (capabilities, check_code = ok(CODE)) => ({
  get_info: ok({ phone: '0900000001', capabilities }),
  get_list_sa_services: ok([{ ...packageOf(3903, 5), TrialDays: 7, SalesPolicyServices: plans }]),
  check_code,
});
const total = () => screen.getByRole('contentinfo').textContent;

test.each([[[]], [['list_price']], [['trial']], [['promo_code']]])(
  'each offer needs its capability: %j',
  async (has) => {
    await open('package?promo_code=he', offering(has));
    const marks = { list_price: '150.000đ', trial: 'Dùng thử', promo_code: 'HE: Hè' };
    expect(Object.keys(marks).filter((name) => pageText().includes(marks[name]))).toEqual(has);
  },
);

test('in a sale, the saving is that of the struck price beside it', async () => {
  const SalesPolicyServices = [plans[0], { PrePaid: 6, PriceVAT: 275_000, ListPrice: 350_000 }];
  const get_list_sa_services = ok([{ ...packageOf(3903, 5), SalesPolicyServices }]);
  await open('package', { ...offering(['list_price']), get_list_sa_services });
  expect(pageText()).toContain('350.000đ275.000đTiết kiệm 21%');
});

test('a code follows the plan, and says so where the plan is too small for it', async () => {
  await open('package?promo_code=he', offering(['promo_code']));
  expect(total()).toContain('108.000đ');
  await tap(/^1 tháng/, 'radio');
  expect([total(), pageText()]).toEqual([
    expect.stringContaining('Tổng tiền50.000đ'),
    expect.stringContaining('Mã HE chỉ áp dụng cho đơn từ 100.000đ.'),
  ]);
});

test("a link's code that is refused leaves the full price, and the reason", async () => {
  await open('package?promo_code=he', offering(['promo_code'], { status: 0, msg: 'Mã HE đã hết hạn.' }));
  expect([total(), pageText()]).toEqual([
    expect.stringContaining('120.000đ'),
    expect.stringContaining('Mã HE đã hết hạn.'),
  ]);
});
