import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { httpError, ok, slowly } from '../../support/fake-api';
import { address, dialogText, openPage, pass, tap } from '../../support/open-page';
import { BOOK, openCart, store } from './cart-steps';

const TEA = { id: 'tra', name: 'Trà', price: 30_000, available: 2, merchant_id: 'm', quantity: 1 };
const totals = { subtotal: 30_000, shipping_fee: 0, discount: 0, total: 30_000 };

/** Comes to the cart from the product, and taps the order button. The server takes a second to answer. */
async function order(method, answer = ok({ order_id: 'O1' }), status = { payment_status: 'SUCCESS' }) {
  const page = await openPage({
    path: '/shop/product/tra',
    answers: {
      get: ({ data }) => ok(data.product_id ? TEA : { list_address: [{ id: 4, address: 'Số 4' }] }),
      update: ok({ ...totals, order_id: 'GH1', kind: 'goods', items: [TEA] }),
      create: slowly(answer),
      cod: slowly(answer),
      get_order_code: ok({ ...status, orderCode: 'DH1' }),
    },
  });
  await tap('Mua ngay');
  await tap(method, 'radio');
  await tap(/^Đặt hàng/);
  return page;
}

async function goBackAndWait() {
  await tap('Quay lại');
  await pass(100);
  await pass(900);
  expect(address()).toBe('/shop/product/tra');
}

test('back, while an order is being created, opens no payment and keeps the cart', async () => {
  const { host } = await order(/qua ứng dụng/);
  await goBackAndWait();
  expect([host.named('paymentV2'), dialogText()]).toEqual([[], '']);
  expect(screen.getByRole('button', { name: 'Giỏ hàng (1)' })).toBeTruthy();
});

test.each([
  ['was made', undefined, 'Đã nhận đơn hàng'],
  ['failed', httpError(500), 'Lỗi hệ thống'],
])('a cash order that %s is told even after back', async (_, answer, text) => {
  await order(/khi nhận hàng/, answer);
  await goBackAndWait();
  expect(dialogText()).toContain(text);
});

test('the cart and the address cannot be changed under an order that is being created', async () => {
  await order(/qua ứng dụng/, httpError(500));
  const controls = [screen.getByLabelText('Thêm Trà'), screen.getByRole('radio', { name: /Số 4/ })];
  const disabled = () => controls.map((control) => control.matches(':disabled'));
  expect(disabled()).toEqual([true, true]);
  await pass(1000);
  expect(disabled()).toEqual([false, false]);
});

test.each([{ reason: 'cancelled' }, {}])(
  'a cash order that was cancelled meanwhile is no failed payment (%j)',
  async (more) => {
    await order(/khi nhận hàng/, undefined, { payment_status: 'FAIL', ...more });
    await pass(1000);
    expect(dialogText()).toMatch(/^Đơn hàng đã hủy/);
  },
);

/** Opens a cart whose address book is answered late, and checks that the order button is busy until then. */
async function waitForBook(answer) {
  store('m', { tra: 1 });
  const { api } = await openCart({ get: slowly(answer) });
  const isBusy = () => screen.getByText(/^Đặt hàng · /).matches(':disabled[aria-busy=true]');
  expect(isBusy()).toBe(true);
  await pass(2000);
  expect(isBusy()).toBe(false);
  return api;
}

test('the order button is busy until the address book arrives', async () => {
  const api = await waitForBook(BOOK);
  await tap(/^Đặt hàng/);
  expect(api.named('create')).toHaveLength(1);
});

test('once the address book has failed, the order button leads to that error', async () => {
  const api = await waitForBook(httpError(500));
  await tap('Đóng');
  await tap(/^Đặt hàng/);
  await pass(200);
  expect(document.activeElement).toBe(screen.getByRole('button', { name: /^Địa chỉ nhận hàng/ }));
  expect(api.named('create')).toHaveLength(0);
});
