import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { inTurn, ok } from '../../support/fake-api';
import { address, BUY, openPage, pass, tap } from '../../support/open-page';
import { result } from './package-form';
import { open, past } from './samples';

describe('back from history', () => {
  async function backLeadsTo(host, path) {
    host.back();
    await pass();
    expect(address()).toBe(path);
  }

  test('leaves no way round, though its opener goes back through the browser', async () => {
    const { host } = await open('home');
    (await import('../../../src/shell/navigation')).navigate(`${BUY}/package-buy-more-v2`);
    await pass();
    for (let visits = 0; visits < 2; visits++) {
      await tap('Lịch sử đơn hàng', 'link');
      await backLeadsTo(host, `${BUY}/package-buy-more-v2`);
    }
    await backLeadsTo(host, `${BUY}/home`);
  });

  test.each([
    ['/telco/safe', 'Lịch sử đơn hàng'],
    ['/shop/safe/history', /DH1/],
  ])('returns to %s when that opened it', async (path, link) => {
    const answers = {
      'get-all': ok({ list_contract: [] }),
      'get-histories': ok({ items: [{ id: 'DH1', status: 'CONFIRMED', total: 1 }] }),
      order_history: ok([]),
    };
    const { host } = await openPage({ path, answers });
    await tap(link, 'link');
    expect(address()).toBe(`${BUY}/history`);
    await backLeadsTo(host, path);
  });
});

test('an order that is confirmed while history shows it as pending changes there too', async () => {
  const status = (payment_status) => ok({ payment_status, orderCode: 'DH1' });
  const orders = (paymentStatus) => ok([{ orderCode: 'DH1', totalCost: 1, paymentStatus }]);
  const { host } = await open('package', { get_order_code: status('PENDING') });
  await tap('Xác nhận');
  await result(host);
  const { api } = await open('history', {
    get_order_code: status('PENDING'),
    order_history: inTurn(orders('PENDING'), orders('SUCCESS')),
  });
  api.answers.get_order_code = status('SUCCESS');
  await pass(3000);
  await tap('Theo dõi đơn hàng');
  expect(screen.getByRole('main').textContent).toContain('Thành công');
  expect(api.named('order_history')).toHaveLength(2);
});

describe('a long history', () => {
  const ordersFrom = (first, count) =>
    ok(
      Array.from({ length: count }, (_, index) =>
        past({ orderCode: `DH${first + index}`, paymentStatus: 'SUCCESS' }),
      ),
    );

  test.each([
    ['pages', ({ data }) => (data.page === 2 ? ordersFrom(100, 5) : ordersFrom(0, 100)), 105],
    ['does not page', ordersFrom(0, 100), 100],
  ])('from an API that %s is shown to its end', async (_, order_history, count) => {
    const { api } = await open('history', { order_history });
    while (screen.queryByText('Xem thêm')) {
      screen.getByText('Xem thêm').click();
      await pass();
    }
    expect([document.querySelectorAll('main section').length, api.named('order_history').length]).toEqual([
      count,
      2,
    ]);
  });
});

test('an order shows its term and its invoice', async () => {
  const invoice = {
    name: 'Công ty Mẫu',
    address: '1 Đường Mẫu',
    taxCode: '0100233488',
    email: 'kt@example.com',
  };
  await open('history', { order_history: ok([past({ paymentStatus: 'SUCCESS', months: 12, invoice })]) });
  expect(screen.getByRole('main').textContent).toMatch(
    /12 tháng.*Công ty Mẫu.*0100233488.*1 Đường Mẫu.*kt@example.com/,
  );
});
