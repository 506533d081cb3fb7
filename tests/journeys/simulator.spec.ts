import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { pictureFile } from '../screens/picture-file';
import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, tap } from './support/steps';

test.use({ viewport: { width: 1280, height: 800 }, locale: 'en-GB' });

const phone = (page: Page) => page.frameLocator('iframe');
const messages = (page: Page) => page.getByRole('list', { name: 'Bridge messages' });

async function openFresh(page: Page, server, persona = 'new') {
  const { customerId } = await server.sandbox.token({ persona, fresh: true });
  await page.goto(`/simulator/?persona=${persona}&customer=${customerId}`);
  await expect(button(phone(page), 'Đăng ký ngay')).toBeVisible();
}

test('a first purchase shows in history after a restart, and expires with the clock', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await page.goto(server.origin);
  await tap(phone(page), 'Đăng ký ngay');
  await tap(phone(page), 'Xác nhận');
  await expect(dialog(page, 'Thanh toán')).toContainText('150.000đ');
  await tap(page, 'Thanh toán');
  await tap(phone(page), 'Theo dõi đơn hàng');
  await expect(form.orderCards(phone(page))).toHaveText([/Thành công/]);

  await server.restart();
  await page.reload();
  await tap(page, 'Routes');
  await tap(page, '/telco/safe-go-buy/history');
  await expect(form.orderCards(phone(page))).toHaveText([/150\.000đ.*Thành công/]);

  await tap(page, '+90 days');
  await expect(page.getByText('(+90 d)')).toBeVisible();
  await tap(page, '+30 days');
  await expect(page.getByText('(+120 d)')).toBeVisible();
  await tap(page, '/telco/safe-go-buy/info-detail');
  await expect(phone(page).getByText('Hết hạn, tạm khóa')).toBeVisible();
});

test('two payments through MoMo whose notices are lost are found by asking, and one is returned', async ({
  page,
  server,
}) => {
  await openFresh(page, server);
  await tap(phone(page), 'Đăng ký ngay');
  await tap(phone(page), 'Xác nhận');
  await page.getByLabel('MoMo').check();
  await page.getByLabel('Notice lost').check();
  await page.getByLabel('Paid twice').check();
  await tap(page, 'Thanh toán');
  await expect(form.successSheet(phone(page))).toBeVisible({ timeout: 30_000 });
  await tap(page, 'Outbox');
  const outbox = page.getByRole('list', { name: 'Events and mail' });
  await expect(outbox).toContainText('subscription.activated');
  await expect(outbox).toContainText('refund.completed');
  await expect(outbox).toContainText('Đã hoàn tiền');
});

test('the choices change the host, and a reload keeps them', async ({ page }) => {
  await page.goto('/simulator/');
  await page.getByLabel('Customer', { exact: true }).selectOption('active');
  await page.getByLabel('App version').selectOption('7.2.0');
  await page.getByLabel('iOS').check();
  await page.getByLabel('Screen', { exact: true }).selectOption('320x568');
  await page.reload();
  await tap(phone(page), 'Quản lý');
  await expect(phone(page).getByText('Đang hoạt động')).toBeVisible();
  await expect(page.getByText('Protocol v1')).toBeVisible();
  const seen = await phone(page)
    .locator('html')
    .evaluate(() => [innerWidth, 'webkit' in window, 'HostApp' in window]);
  expect(seen).toEqual([320, true, false]);

  await tap(phone(page), 'Sử dụng Safe Go');
  await expect(page.getByRole('region', { name: 'Trình duyệt' })).toContainText('example.com/download');
  await tap(page, 'Device back');
  await tap(phone(page), 'Quay lại');
  await expect(messages(page)).toContainText('Home');
  await expect(page.locator('iframe')).toHaveCount(0);
  await tap(page, 'Lịch sử');
  await expect(form.orderCards(phone(page))).toHaveCount(1);
});

test('faults reach the page, and telemetry comes back', async ({ page, server }) => {
  await openFresh(page, server);
  await tap(phone(page), 'Đăng ký ngay');
  await expect(phone(page).getByText('Tổng tiền')).toBeVisible();
  await page.getByLabel('Offline').check();
  await tap(phone(page), 'Xác nhận');
  await expect(dialog(phone(page)).first()).toContainText(/Mất kết nối Internet/);
  await page.getByLabel('Online').check();
  await tap(page, 'Expire the app token');
  await expect(page.getByText('The app token expired')).toBeVisible();
  await tap(phone(page), 'Thử lại');
  await expect(messages(page)).toContainText('tokenExpire');

  await tap(page, 'Bank declines');
  await expect(phone(page).getByText('Thanh toán chưa hoàn tất')).toBeVisible();
  await page.getByLabel('Replies').selectOption('garbled');
  await tap(phone(page), 'Xác nhận');
  await tap(page, 'Thanh toán');
  await expect(messages(page)).toContainText('resultToWebkit(<html>)');
  await expect(form.successSheet(phone(page))).toBeVisible();

  await tap(page, 'Telemetry');
  await expect(page.getByRole('list', { name: 'Telemetry' })).toContainText('purchase/package');
});

test('an upload fails offline, a lazy screen on a dead connection, and both work once online', async ({
  page,
  server,
}) => {
  await openFresh(page, server, 'collaborator');
  await page.getByLabel('Address in the web view').fill('/ctv?tab=photos');
  await tap(page, 'Open');
  await phone(page).getByLabel('Chọn ảnh').setInputFiles(pictureFile());
  await page.getByLabel('Offline').check();
  await tap(phone(page), 'Tải lên 1 ảnh');
  await expect(dialog(phone(page))).toContainText('Mất kết nối Internet');
  await page.getByLabel('Online').check();
  await tap(phone(page), 'Thử lại');
  await expect(button(phone(page), /KB$/)).toHaveCount(1);

  await tap(phone(page), 'Tổng quan');
  await page.getByLabel('Dead connection').check();
  await tap(phone(page), 'Xem ví hoa hồng');
  await expect(phone(page).getByText('Mất kết nối Internet')).toBeVisible();
  expect(
    await phone(page)
      .locator('body')
      .evaluate(() => navigator.onLine),
  ).toBe(true);
  await page.getByLabel('Online').check();
  await tap(phone(page), 'Thử lại');
  await expect(phone(page).getByText('Số dư hoa hồng')).toBeVisible();
});

test('a preloaded start signs in by initServices, and both starts are timed', async ({ page, server }) => {
  await openFresh(page, server);
  await expect(button(page, /^Open cold \d+ ms/)).toBeVisible();
  await tap(page, /^Open preloaded/);
  await expect(button(page, /^Open preloaded \d+ ms/)).toBeVisible();
  await expect(messages(page).locator('code').last()).toHaveText('initServices');
  await tap(phone(page), 'Đăng ký ngay');
  await expect(form.phoneField(phone(page))).toBeVisible();
});

test("back from the web view's first page closes it, and does not leave the simulator", async ({
  page,
  server,
}) => {
  await openFresh(page, server, 'contract');
  await tap(page, 'Routes');
  await tap(page, '/telco/safe-go-buy/package-buy-more-v2');
  await expect(button(phone(page), 'Tiếp tục')).toBeVisible();
  await tap(page, 'Device back');
  await expect(page.getByText('The page asked for the previous screen')).toBeVisible();
});

/** Keeps the simulator's calls to `url` waiting, until the function that it returns is called. */
async function holdCalls(page: Page, url: string) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

test('it offers no control before the sandbox has answered, and says so if it never does', async ({
  page,
}) => {
  const answer = await holdCalls(page, '**/sandbox/personas');
  await Promise.all([page.waitForRequest('**/sandbox/personas'), page.goto('/simulator/')]);
  expect(await page.getByRole('button').count()).toBe(0);
  answer();
  await expect(button(phone(page), 'Đăng ký ngay')).toBeVisible();

  await page.route('**/sandbox/personas', (route) => route.abort());
  await page.reload();
  await tap(page, 'Open');
  await expect(page.getByRole('alert')).toContainText('The sandbox did not answer');
});

test('the address bar keeps still under the cursor, and follows the web view otherwise', async ({ page }) => {
  const bar = page.getByLabel('Address in the web view');
  const answer = await holdCalls(page, '**/sandbox/token');
  await page.goto('/simulator/');
  await bar.focus();
  answer();
  await expect(button(page, /^Open cold \d+ ms/)).toBeVisible();
  await page.keyboard.type('/host-check');
  await expect(bar).toHaveValue('/host-check');
  await page.keyboard.press('Enter');
  await expect(button(phone(page), 'Start')).toBeVisible();

  await bar.blur();
  await bar.focus();
  await tap(page, /^Open cold/);
  await expect(bar).toHaveValue(/home/);
});

test("it opens this site's pages alone, and its own controls are accessible", async ({ page, server }) => {
  await openFresh(page, server);
  await page.getByLabel('Address in the web view').fill('/simulator/');
  await tap(page, 'Open');
  await expect(page.getByRole('alert')).toContainText("opens this site's pages");
  const { violations } = await new AxeBuilder({ page }).exclude('iframe').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});
