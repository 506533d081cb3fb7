import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { httpError, ok, silence } from '../../support/fake-api';
import { pass, tap, type } from '../../support/open-page';
import { choosePackage, pageText, PHONE } from './package-form';
import { open, packageOf, subscription } from './samples';

const plan = (PrePaid, PriceVAT, more = {}) => ({ PrePaid, PriceVAT, ...more });
const selling = (...lists) => ({
  get_list_sa_services: ok(
    lists.map((plans, index) => ({ ...packageOf(3903 + index, 5 + index), SalesPolicyServices: plans })),
  ),
});
const plans = () => screen.getAllByRole('radio').map((row) => row.textContent);
const total = () => screen.getByRole('contentinfo').textContent;

describe('the plans', () => {
  test('come first, each with its price by the month and a saving that is never overstated', async () => {
    await open('package', selling([plan(12, 500_000), plan(3, 150_000), plan(6, 310_000)]));
    expect(screen.getAllByRole('heading', { level: 2 })[0].textContent).toBe('Thông tin dịch vụ');
    expect(plans()).toEqual([
      '12 tháng41.667đ/tháng500.000đTiết kiệm 16%',
      '3 tháng50.000đ/tháng150.000đ',
      '6 tháng51.667đ/tháng310.000đ',
    ]);
    expect(total()).toBe('Tổng tiền150.000đGói 5 thiết bị · 3 thángXác nhận');
  });

  test('the recommended one is marked and preselected, with its package, until the customer chooses', async () => {
    const usual = [plan(3, 150_000), plan(12, 600_000)];
    await open('package', selling(usual, [plan(3, 180_000), plan(12, 720_000, { Recommended: 1 })]));
    expect([plans()[1], total()]).toEqual([
      '12 tháng Đề xuất60.000đ/tháng720.000đ',
      expect.stringContaining('720.000đGói 6 thiết bị · 12 tháng'),
    ]);
    await tap(/^3 tháng/, 'radio');
    await choosePackage(/Gói 5 /);
    expect(total()).toContain('150.000đGói 5 thiết bị · 3 tháng');
  });
});

describe('the phone', () => {
  const OWN = '0900000001';
  const own = (changes = {}) =>
    ok({ ...subscription(changes).detail, registerInfo: { phone: '+84900000001' } });
  const typed = () => screen.getByLabelText<HTMLInputElement>(PHONE).value;

  test.each([
    ['a running package', own(), ''],
    ['a package that awaits activation', own({ status: 1 }), ''],
    ['an expired package', own({ status: 4 }), OWN],
    ['a terminated package', own({ isValid: false }), OWN],
    ['a gift alone', subscription(), OWN],
    ['a fault', httpError(500), OWN],
    ['no answer', silence, OWN],
  ])('with %s, it is prefilled only if it is free', async (_case, detail, phone) => {
    for (const route of ['package', `package?status=new&objID=11&phone=${OWN}`]) {
      await open(route, { detail });
      await pass(2_000);
      expect([typed(), pageText().includes('Số của Quý khách đã có gói')]).toEqual([phone, !phone]);
    }
  });

  test('one that is not the customer’s own is pointed out, and can still be ordered for', async () => {
    const { api } = await open('package');
    expect(screen.queryByRole('alert')).toBeNull();
    await type(PHONE, '0900000021');
    expect(screen.getByRole('alert').textContent).toContain('đã có gói còn thời hạn');
    await type(PHONE, '0912 345 678');
    expect(screen.getByRole('alert').textContent).toContain('không phải số của Quý khách');
    expect(total()).toContain('Mua cho số 0912345678');
    await tap('Xác nhận');
    expect(api.named('create_sa_order')).toHaveLength(1);
  });
});
