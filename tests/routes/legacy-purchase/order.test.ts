import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok } from '../../support/fake-api';
import { openPage, tap } from '../../support/open-page';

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
