import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, refused } from '../../support/fake-api';
import { dialogText, openPage, tap, type } from '../../support/open-page';
import { PHONE } from '../purchase/package-form';

const offer = (price) => ok({ subServiceId: 3903, plans: [{ prePaid: 3, title: '3 tháng', price }] });

test('a new price that the customer declines replaces the old one on screen', async () => {
  const { host } = await openPage({
    path: '/telco/safe',
    answers: {
      'get-all': ok({ list_contract: [{ contractId: 11 }] }),
      get_offer: inTurn(offer(100_000), offer(120_000)),
      create: ok({ order_id: 'O1', total_payment: 120_000 }),
    },
  });
  await tap('Thanh toán 100.000đ');
  await tap('Huỷ');
  expect(screen.getByRole('button', { name: 'Thanh toán 120.000đ' })).toBeTruthy();
  expect(host.named('paymentV2')).toEqual([]);
});

test('a new account can be for another phone, and its terms can be read first', async () => {
  const { api } = await openPage({
    path: '/telco/safe',
    answers: {
      'get-all': ok({ list_contract: [{ contractId: 11 }] }),
      get_offer: offer(100_000),
      create: refused('Quý khách vui lòng dùng số điện thoại khác.'),
    },
  });
  await tap('Điều khoản');
  expect(dialogText()).toContain('Safe Go do Telco cung cấp');
  await tap('Đóng');
  await type(PHONE, '0912');
  await tap('Thanh toán 100.000đ');
  expect([screen.getByRole('alert').textContent, api.named('create')]).toEqual([
    'Số điện thoại chưa đúng định dạng',
    [],
  ]);
  await type(PHONE, '+84 912 345 678');
  await tap('Thanh toán 100.000đ');
  await tap('Đã hiểu');
  expect([api.named('create')[0].data.registration_phone, screen.getByLabelText(PHONE).value]).toEqual([
    '0912345678',
    '0912345678',
  ]);
});
