import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { httpError, ok, refused, slowly } from '../../support/fake-api';
import { address, BUY, dialogText, pass, tap } from '../../support/open-page';
import { EMAIL, PHONE, result } from './package-form';
import { open, payload } from './samples';

const pending = ok({ payment_status: 'PENDING' });

async function confirmAndLeave(route, answers) {
  const page = await open(route, { get_order_code: pending, ...answers });
  await tap('Xác nhận');
  page.host.back();
  await pass();
  await pass(1000);
  return page;
}

describe('back, while an order is being created', () => {
  test('opens no payment and says so; the same form then pays that order', async () => {
    const { api, host } = await confirmAndLeave('package', { create_sa_order: slowly(ok(payload)) });
    expect([address(), host.named('paymentV2'), dialogText()]).toEqual([`${BUY}/package-buy-more`, [], '']);
    expect(screen.getByText(/Thanh toán chưa hoàn tất/)).toBeTruthy();

    await tap('+ Tạo hợp đồng mới');
    await tap('Xác nhận');
    expect([api.named('create_sa_order').length, host.named('paymentV2').length]).toEqual([1, 1]);
    api.answers.get_order_code = ok({ payment_status: 'SUCCESS', orderCode: 'DH1' });
    await result(host);
    expect(dialogText()).toContain('Đơn hàng hoàn tất!');
  });

  test('opens no payment over the app’s own home screen', async () => {
    const { host } = await confirmAndLeave('package?navigationType=home', {
      create_sa_order: slowly(ok(payload)),
    });
    expect([host.named('backToHome').length, host.named('paymentV2')]).toEqual([1, []]);
  });

  test.each([
    ['a fault', httpError(500)],
    ['a refusal', refused('Không được')],
    ['another price', ok({ ...payload, total_payment: 1 })],
  ])('asks nothing about %s on the next screen', async (_, answer) => {
    await confirmAndLeave('package', { create_sa_order: slowly(answer) });
    expect(dialogText()).toBe('');
  });
});

test.each([
  ['passes', ok({})],
  ['is refused', refused('Không được')],
  ['fails', httpError(500)],
])('after back, a phone check that %s leads to nothing', async (_, answer) => {
  const { api } = await confirmAndLeave('package?status=new&objID=11', { check_phone_nb: slowly(answer) });
  expect([api.named('check_phone_nb').length, api.named('create_order'), dialogText()]).toEqual([1, [], '']);
});

test('after back, the look-up of an earlier order does not reopen its payment', async () => {
  const { api, host } = await open('package');
  await tap('Xác nhận');
  await result(host, { status_type: 'cancel' });
  api.answers.get_order_code = slowly(pending);
  await tap('Xác nhận');
  await tap('Quay lại');
  await pass(1000);
  expect(host.named('paymentV2')).toHaveLength(1);
});

test('the phone and e-mail cannot be changed under an order that is being created', async () => {
  await open('package', { create_sa_order: slowly(httpError(500)) });
  const disabled = () =>
    [PHONE, EMAIL].map((label) => screen.getByLabelText<HTMLInputElement>(label).disabled);
  await tap('Xác nhận');
  expect(disabled()).toEqual([true, true]);
  await pass(1000);
  expect(disabled()).toEqual([false, false]);
});
