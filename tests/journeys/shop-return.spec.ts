// A customer comes back: to a list, to an unpaid order, to an order or an address that they want changed.
import { expect, test } from './support/fixtures';
import { houseField } from './support/purchase-steps';
import { buyNow, followOrder, orderButton, payOnDelivery } from './support/shop-steps';
import { button, dialog, press, tap } from './support/steps';

const SHOPPER = { persona: 'shopper', path: null };

test('back from a product finds the same pages and scroll, and the header returns on scrolling up', async ({
  openApp,
  page,
}) => {
  await openApp({ path: '/{shop}' });
  const tiles = page.locator('.shop-grid a');
  const header = page.getByRole('banner');
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  await tap(page, 'Xem thêm');
  await expect(tiles).toHaveCount(22);
  await tiles.last().scrollIntoViewIfNeeded();
  await expect(header).not.toBeInViewport();
  await page.evaluate(() => scrollBy(0, -20));
  await expect(header).toBeInViewport();
  const before = await scrolled();
  // Where it stands: a locator's tap would scroll it clear of the page's scroll padding first.
  const { x, y } = await tiles.last().boundingBox();
  await page.touchscreen.tap(x + 40, y + 40);
  await expect(page.getByText('Cung cấp bởi')).toBeVisible();
  await tap(page, 'Quay lại');
  await expect(tiles).toHaveCount(22);
  await expect.poll(scrolled).toBe(before);
});

test("an unpaid order is paid from its own screen, and another merchant's cart stays", async ({
  openApp,
  page,
}) => {
  const app = await openApp(SHOPPER);
  await buyNow(app, 'pho-bo');
  await press(orderButton(page));
  await app.cancelPayment();
  await buyNow(app, 'vali-keo');
  await app.goto('/{shop}/history');
  await press(page.getByRole('link', { name: 'Chờ thanh toán' }));
  await tap(page, 'Thanh toán');
  await app.pay();
  await followOrder(page);
  await expect(page.getByRole('main')).toContainText(/Đã xác nhận.*Phở/);
  await tap(page, 'Quay lại');
  await expect(page.locator('main a.card')).toHaveText([/Đã xác nhận/]);
  await app.goto('/{shop}/cart');
  await expect(orderButton(page, '815.000đ')).toBeEnabled();
  await expect(button(page, 'Quán Mẫu')).toHaveCount(0);
});

test('a cash order goes to an edited address, and is cancelled before it is packed', async ({
  openApp,
  page,
}) => {
  await buyNow(await openApp(SHOPPER), 'pho-bo');
  await tap(page, 'Sửa địa chỉ');
  await expect(houseField(dialog(page))).toHaveValue('Số 1');
  await houseField(dialog(page)).fill('P.502 (tầng 5), 12/3');
  await tap(page, 'Lưu địa chỉ');
  await expect(page.getByRole('radio', { name: /P\.502/ })).toBeChecked();
  await payOnDelivery(page);
  await press(orderButton(page));
  await followOrder(page);
  await tap(page, 'Hủy đơn');
  await tap(dialog(page), 'Hủy đơn');
  await expect(page.getByRole('main')).toContainText(/Đã hủy.*P\.502 \(tầng 5\), 12\/3, Đường Mẫu Một/);
});

test('the grid and history of the security service lead on to it', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'active', path: '/{shop}/{svc}/grid' });
  await press(page.getByRole('link', { name: 'Đơn hàng' }));
  await app.expectPath('/{shop}/{svc}/history');
  await expect(page.getByRole('main').locator('a.card')).toHaveText([/Safe Go 5 thiết bị.*150\.000đ/]);
  await tap(page, 'Quay lại');
  await tap(page, /^Safe Go/);
  await app.expectPath('{buy}/home');
  for (const action of ['Đăng ký ngay', 'Quản lý']) {
    await tap(page, action);
    await expect(page).not.toHaveURL(/home/);
    await app.back();
    await app.expectPath('{buy}/home');
  }
  await tap(page, 'Quay lại');
  await app.expectPath('/{shop}/{svc}/grid');
});
