import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, press, tap } from './support/steps';

const path = '/{operator}/{svc}';

test('an order on a contract is made once, though its first payment is cancelled', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ persona: 'contract', path });
  await press(form.plan(page, 6));
  await button(page, /^Thanh toán/).dblclick();
  await app.cancelPayment();
  await tap(page, /^Thanh toán/);
  await app.pay();
  await tap(page, 'Theo dõi đơn hàng');
  await expect(form.orderCards(page)).toHaveText([/Thành công/]);
  expect(app.api.calls('create').map((call) => call.url())).toEqual([
    expect.stringMatching(/events-order-safe$/),
  ]);
  expect(app.api.data('create')).toMatchObject([{ order_type: 1, package: { prePaid: 6 } }]);
});

test('an unconfirmed renewal also holds the current module', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'expiring', path });
  await expect(page.getByRole('heading', { name: 'Gia hạn gói' })).toBeVisible();
  await tap(page, /^Thanh toán/);
  const settle = await app.payLate();
  await app.goto('{buy}/home');
  await expect(dialog(page, 'Đang xử lý')).toContainText('không thanh toán lại');
  await settle();
  await expect(form.successSheet(page)).toContainText('150.000đ');
  expect(app.api.data('create')).toMatchObject([{ order_type: 3 }]);
});

test('a refused order and a suspended contract each say why', async ({ openApp, page }) => {
  await openApp({ persona: 'contracts', path });
  await tap(page, /^Thanh toán/);
  await expect(dialog(page)).toContainText('Số điện thoại');
  await tap(page, 'Đã hiểu');
  await press(page.getByRole('radio', { name: /^SHĐ/ }).last());
  await expect(page.getByRole('main')).toContainText('đang tạm ngưng');
  await expect(button(page, /^Thanh toán/)).toHaveCount(0);
});

test('without a contract, it leads on to the current service', async ({ openApp, page }) => {
  const app = await openApp({ path });
  await expect(page.getByRole('main')).toContainText('chưa có hợp đồng');
  await tap(page, /^Chuyển đến Safe Go/);
  await app.expectPath('{buy}/home');
});

test('a purchase in the current service completes after a visit here', async ({ openApp, page }) => {
  const app = await openApp({ path });
  await tap(page, /^Chuyển đến/);
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
  await app.pay();
  await expect(form.successSheet(page)).toBeVisible();
});
