// Late results and second devices: nobody pays twice, and every screen says where the money is.
import { openApp as openOn } from './support/app';
import { expect, test as base } from './support/fixtures';
import * as form from './support/purchase-steps';
import { buyNow, orderButton } from './support/shop-steps';
import { button, dialog, passTimeUntil, press, tap } from './support/steps';

const NO_RESULT = 'chưa có kết quả thanh toán';
const main = (page) => page.locator('main');

/** `openDevice` opens the pages on another phone, which shares no storage. */
const test = base.extend({
  async openDevice({ browser, server }, use) {
    const context = await browser.newContext();
    await use(async (options) => openOn(await context.newPage(), server, options));
    await context.close();
  },
});

test.beforeEach(({ page }) => page.clock.install());

async function closeProcessing({ page, back }) {
  await passTimeUntil(page, () => dialog(page, 'Đang xử lý').isVisible());
  await back();
}

async function returnWithNoResult({ page }) {
  await passTimeUntil(page, () => page.getByText(NO_RESULT).isVisible());
}

const succeeds = (page) => passTimeUntil(page, () => form.successSheet(page).isVisible());

test('"Quản lý" while the bank is confirming invites no second payment', async ({ openApp, page }) => {
  const app = await openApp();
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
  const bankConfirms = await app.payLate();
  await closeProcessing(app);
  await app.back();
  await tap(page, 'Quản lý');
  await expect(main(page)).toContainText(/đang được xử lý.*Đang chờ kết quả thanh toán/);
  await expect(dialog(page)).toHaveCount(0);
  await bankConfirms();
  await succeeds(page);
  await expect(main(page)).toContainText('Đang hoạt động');
  await form.trackOrder(app, '150.000đ');
  await expect(dialog(page)).toHaveCount(0);
});

test('after a late renewal, the detail stops reading expired by itself', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'expired', path: '{buy}/info-detail-v2' });
  await tap(page, 'Gia hạn');
  await tap(page, 'Xác nhận');
  const bankConfirms = await app.payLate();
  await closeProcessing(app);
  await app.back();
  await expect(main(page)).toContainText(/đang được xử lý.*Hết hạn, tạm khóa/);
  await bankConfirms();
  await succeeds(page);
  await expect(main(page)).toContainText('Đang hoạt động');
});

for (const [outcome, text] of [
  ['SUCCESS', 'Đơn hàng hoàn tất!'],
  ['FAIL', 'Thanh toán không thành công'],
] as const) {
  test(`a silent host, no connection, and the bank's late ${outcome}`, async ({ openApp, page, server }) => {
    const app = await openApp({ path: '{buy}/package' });
    await tap(page, 'Xác nhận');
    await app.nativeScreen('payment');
    const reconnect = await app.api.intercept('get_order_code', (route) => route.abort());
    const { orderId } = await app.leavePayment();
    await returnWithNoResult(app);
    await server.sandbox.settle({ orderId, outcome });
    reconnect();
    await passTimeUntil(page, () => dialog(page).getByText(text).isVisible());
    await expect(main(page)).not.toContainText(NO_RESULT);
  });
}

test('a cancelled payment reads unpaid, and is not reopened once another has bought for its phone', async ({
  openApp,
  openDevice,
  page,
}) => {
  const app = await openApp({ path: '{buy}/package' });
  await tap(page, 'Xác nhận');
  await app.cancelPayment();
  await press(page.getByRole('link', { name: 'Lịch sử đơn hàng' }));
  await expect(form.orderCards(page)).toHaveText([/Chưa thanh toán/]);
  await app.back();

  const other = await openDevice({ path: `{buy}/package?phone=${app.customer.phone}` });
  await tap(other.page, 'Xác nhận');
  await other.pay();
  await expect(form.successSheet(other.page)).toBeVisible();
  await tap(page, 'Xác nhận');
  await expect(dialog(page)).toContainText('đã có tài khoản với gói dịch vụ còn thời hạn');
  expect(app.sent('paymentV2')).toHaveLength(1);
});

test('a change that stood open while a year was bought elsewhere asks first, and warns of that year', async ({
  openApp,
  openDevice,
  page,
}) => {
  const app = await openApp({ persona: 'expiring', path: '{buy}/info-detail' });
  await tap(page, 'Thay đổi gói');
  await form.choosePackage(page, 10);

  const other = await openDevice({ customer: app.customer, path: '{buy}/info-detail' });
  await tap(other.page, 'Gia hạn gói');
  await press(form.plan(other.page, 12));
  await tap(other.page, 'Xác nhận');
  await other.pay();
  await expect(form.successSheet(other.page)).toContainText('đã được gia hạn');

  await tap(page, 'Xác nhận');
  await expect(dialog(page)).toContainText('vừa được thanh toán');
  await tap(page, 'Vẫn mua thêm');
  await expect(dialog(page)).toContainText(/Thời gian còn lại12 tháng/);
  await app.back();
  expect(app.api.calls('create_order')).toEqual([]);
});

test('a second device is asked about a first purchase in the other’s host, and waits for its result', async ({
  openApp,
  openDevice,
  page,
}) => {
  const first = await openDevice({ path: '{buy}/package' });
  await tap(first.page, 'Xác nhận');
  await first.nativeScreen('payment');

  const app = await openApp({ customer: first.customer, path: '{buy}/package' });
  await tap(page, 'Xác nhận');
  await expect(dialog(page)).toContainText('đang được thanh toán trên thiết bị khác');
  await tap(page, 'Chờ kết quả');
  await expect(dialog(page)).toContainText('Đang kiểm tra kết quả thanh toán');
  await first.pay();
  await succeeds(page);
  expect(app.sent('paymentV2')).toEqual([]);
});

test('a session that ends just after paying says so, and the next visit shows the success', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: '{buy}/package' });
  await tap(page, 'Xác nhận');
  await app.nativeScreen('payment');
  app.faults.token = 'missing';
  await app.expire('app');
  await app.pay();
  await passTimeUntil(page, () => dialog(page).getByText('kết quả thanh toán vừa rồi').isVisible());
  app.faults.token = 'none';
  await tap(page, 'Thử lại');
  await succeeds(page);
});

test('a shop order that the bank is confirming cannot be cancelled, and never reads as given up', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ persona: 'shopper', path: null });
  await buyNow(app, 'pho-bo');
  await press(orderButton(page));
  const bankConfirms = await app.payLate();
  await closeProcessing(app);
  const [code] = /DH\w+/.exec(await main(page).innerText());
  await app.goto(`/{shop}/history/${code}`);
  await closeProcessing(app);
  await expect(main(page)).toContainText('Đang xử lý');
  await expect(button(page, 'Hủy đơn')).toHaveCount(0);
  await bankConfirms();
  await passTimeUntil(page, () => dialog(page, 'Đã nhận đơn hàng').isVisible());
  await expect(main(page)).toContainText('Đã xác nhận');
});

test('Confirm without the payment’s code orders nothing, and can be tried again', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: null });
  await page.route('**/assets/payments-*', (route) => route.abort());
  await app.goto('{buy}/package');
  await expect(button(page, 'Xác nhận')).toBeVisible();
  await page.context().setOffline(true);
  await tap(page, 'Xác nhận');
  await expect(dialog(page)).toContainText('Mất kết nối');
  expect(app.api.calls('create_sa_order')).toEqual([]);
  await page.context().setOffline(false);
  await page.unroute('**/assets/payments-*');
  await tap(page, 'Thử lại');
  await app.pay();
  await succeeds(page);
});
