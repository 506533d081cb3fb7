import { addMonths, formatDate, formatDateTime } from '../../src/contract/rules/dates';
import { openApp as openOn } from './support/app';
import { expect, test } from './support/fixtures';
import {
  choosePackage,
  orderCards,
  phoneField,
  plan,
  successSheet,
  trackOrder,
} from './support/purchase-steps';
import {
  click,
  confirmWith,
  DESKTOP,
  expectAccessible,
  heading,
  link,
  openConsole,
  searchFor,
} from './support/staff-steps';
import { dialog, press, tap, textbox } from './support/steps';

const DAY = 86_400_000;
const total = (page) => page.locator('.order-total');

async function enterCode(page, code) {
  await tap(page, /^Mã ưu đãi hoặc mã giới thiệu/);
  await textbox(page, 'Nhập mã').fill(code);
  await tap(page, 'Áp dụng');
  await expect(dialog(page)).toBeHidden();
}

test("staff load next week's prices, and a form that is open when they start asks before it charges them", async ({
  openApp,
  ownServer,
  context,
}) => {
  const server = await ownServer();
  const app = await openApp({ server, path: null });
  const desk = await context.newPage();
  await desk.setViewportSize(DESKTOP);
  await desk.goto(`${server.origin}/staff`);
  await click(desk, 'Danh mục');
  await expect(heading(desk, 'Bảng giá')).toBeVisible();
  await expect(desk.getByRole('searchbox')).toHaveCount(0);
  await link(desk, 'Nhập tệp').click();
  const from = formatDateTime(Date.now() + 2 * DAY);
  const csv = `package_id,name,devices,months,price,list_price,starts_at\n3903,Safe Go 5 thiết bị,5,3,165000,180000,${from}`;
  await desk
    .locator('input[type=file]')
    .setInputFiles({ name: 'gia.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(desk.getByRole('table', { name: 'Gói cước thay đổi' })).toContainText('165.000đ');
  await expectAccessible(desk);
  await click(desk, 'Xác nhận nhập');
  await expect(desk.getByText('gia.csv: Đã lưu.')).toBeVisible();
  await link(desk, 'Bảng giá').click();
  await expect(desk.getByRole('table', { name: `Áp dụng từ ${from}` })).toContainText('165.000đ');
  await expectAccessible(desk);

  const { page } = app;
  await page.bringToFront();
  await app.goto('{buy}/package');
  await expect(total(page)).toContainText('150.000đ');
  await server.sandbox.clock({ advanceDays: 3 });
  await tap(page, 'Xác nhận');
  await expect(dialog(page)).toContainText('Giá đã thay đổi từ 150.000đ thành 165.000đ');
  expect(app.sent('paymentV2')).toEqual([]);
  await tap(page, 'Tiếp tục');
  await app.pay();
  await trackOrder(app, '165.000đ');
});

test("of two customers with a code's last use on screen, one pays less and the other is told first", async ({
  openApp,
  ownServer,
  browser,
}) => {
  const [server, otherPhone] = [await ownServer(), await browser.newContext()];
  const apps = [
    await openApp({ server, path: '{buy}/package' }),
    await openOn(await otherPhone.newPage(), server, { path: '{buy}/package' }),
  ];
  for (const { page } of apps) {
    await enterCode(page, 'motluot');
    await expect(total(page)).toContainText('100.000đ');
  }
  await Promise.all(apps.map(({ page }) => tap(page, 'Xác nhận')));
  await expect.poll(() => apps.flatMap((app) => app.sent('paymentV2')).length).toBe(1);
  const [winner, loser] = apps[0].sent('paymentV2').length ? apps : apps.toReversed();
  expect(winner.sent('paymentV2')).toMatchObject([
    { data: { vouchers: [{ promotion_code: 'MOTLUOT' }], voucher_discount: 50_000, total_payment: 100_000 } },
  ]);
  await winner.pay();
  await trackOrder(winner, '100.000đ');

  await expect(dialog(loser.page)).toContainText('Mã MOTLUOT đã hết lượt sử dụng.');
  await tap(loser.page, 'Đã hiểu');
  await expect(total(loser.page)).toContainText('150.000đ');
  await expect(phoneField(loser.page)).toHaveValue(loser.customer.phone);
  expect(loser.sent('paymentV2')).toEqual([]);
  await otherPhone.close();
});

test("a link's code is paid with, and the order's refund returns what was paid and frees the code", async ({
  openApp,
  server,
  context,
}) => {
  const app = await openApp({ path: '{buy}/home?promo_code=chaoban' });
  const { page } = app;
  await tap(page, 'Đăng ký ngay');
  await expect(total(page)).toContainText('Đã giảm 30.000đ');
  await tap(page, 'Xác nhận');
  await app.pay();
  await trackOrder(app, '120.000đ');
  const code = await orderCards(page).getByRole('heading').innerText();

  const desk = await context.newPage();
  await openConsole(desk, server);
  await searchFor(desk, code);
  await desk
    .getByRole('button', { name: /^(Hoàn tiền|Ghi nhận đã hoàn)/ })
    .first()
    .click();
  await confirmWith(desk, 'Khách đổi ý');

  await page.bringToFront();
  await expect(async () => {
    await page.reload();
    await expect(orderCards(page)).toContainText('Đã hoàn tiền', { timeout: 2000 });
  }).toPass();
  await app.goto('/santa/history');
  await expect(page.getByText(`Chúng tôi đã hoàn 120.000đ của đơn hàng ${code}`)).toBeVisible();
  await app.goto('{buy}/package?promo_code=CHAOBAN');
  await expect(total(page)).toContainText('120.000đ');
});

test('a trial opens no payment, and its reminder leads to another package with no day lost', async ({
  openApp,
  ownServer,
}) => {
  const server = await ownServer();
  const app = await openApp({ server, path: '{buy}/package' });
  const { page } = app;
  await choosePackage(page, 3);
  await press(page.getByRole('radio', { name: /^Dùng thử 7 ngày/ }));
  await tap(page, 'Xác nhận');
  await expect(successSheet(page)).toBeVisible();
  const trialEnd = Date.now() + 7 * DAY;
  expect(app.sent('paymentV2')).toEqual([]);
  await tap(page, 'Theo dõi đơn hàng');
  await expect(orderCards(page)).toContainText('(dùng thử)');

  await server.sandbox.clock({ advanceDays: 5 });
  const reminder = page.getByRole('link', { name: /Sắp hết thời gian dùng thử/ });
  await expect(async () => {
    await app.goto('/santa/history');
    await expect(reminder).toBeVisible({ timeout: 2000 });
  }).toPass();
  await press(reminder);
  await choosePackage(page, 5);
  await press(plan(page, 12));
  const expiry = formatDate(addMonths(trialEnd, 12));
  await expect(page.getByText(expiry)).toBeVisible();
  await tap(page, 'Xác nhận');
  await app.pay();
  await trackOrder(app, '500.000đ', 2);
  await app.goto('{buy}/info-detail');
  for (const text of ['Safe Go 5 thiết bị', expiry]) await expect(page.getByRole('main')).toContainText(text);
});
