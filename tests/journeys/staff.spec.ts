import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { formatDate } from '../../src/contract/rules/dates';
import { mustRun } from '../deploy/support/command';
import { expect, test } from './support/fixtures';
import { buyNow, followOrder, orderButton, payOnDelivery } from './support/shop-steps';
import {
  click,
  confirmWith,
  customerOn,
  DESKTOP,
  expectAccessible,
  heading,
  link,
  openConsole,
  searchFor,
} from './support/staff-steps';
import { press } from './support/steps';

const timeline = (page) => page.locator('.timeline');

test('"I paid and got nothing": support finds the money in review, and finance delivers it', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  const caller = await customerOn(server);
  const [first, second] = [
    await caller.order(),
    await caller.order({ registration_mail: 'moi@example.com' }),
  ];
  for (const orderId of [second, first]) await server.sandbox.settle({ orderId, outcome: 'SUCCESS' });

  await openConsole(page, server, 'Hỗ trợ');
  await searchFor(page, `+84 ${caller.phone.slice(1, 4)} ${caller.phone.slice(4)}`);
  await expect(heading(page, caller.fullname)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('row', { name: 'Chờ xử lý' }).getByRole('link').click();
  await expect(timeline(page)).toContainText('Đã mua bằng đơn khác');
  await expect(page.getByText('Cần kế toán xử lý')).toBeVisible();

  await click(page, 'Đăng xuất');
  await click(page, 'Kế toán');
  await link(page, 'Tiền chờ xử lý 1').click();
  await expectAccessible(page);
  await click(page, 'Giao đơn');
  await click(page.getByRole('dialog'), 'Giao đơn');
  await expect(page.getByRole('alert')).toHaveText('Vui lòng nhập lý do.');
  await expectAccessible(page);
  await confirmWith(page, 'Khách muốn cộng thêm tháng');
  await expect(page.getByText('Không có khoản tiền nào chờ xử lý.')).toBeVisible();
  await searchFor(page, first);
  await expect(timeline(page).getByText('mau-ke-toan: Giao đơn hàng')).toHaveCount(1);
  await expect(timeline(page)).toContainText('subscription.renewed');
  await expectAccessible(page);
});

test('"I paid twice": the second payment is recorded as refunded, and the package stays', async ({
  page,
  server,
}) => {
  const caller = await customerOn(server);
  const orderId = await caller.order();
  await caller.payThrough(orderId, 'vnpay');
  await server.sandbox.settle({ orderId, outcome: 'SUCCESS' });

  await openConsole(page, server);
  await searchFor(page, `SANDBOX-${orderId}`);
  const second = page.locator('.charges li', { hasText: 'Thanh toán trùng' });
  await expect(second.getByRole('button')).toHaveText(['Ghi nhận đã hoàn']);
  await click(second, 'Ghi nhận đã hoàn');
  await confirmWith(page, 'Đã chuyển khoản lại');
  await expect(page.locator('.charges .badge')).toHaveText(['Đã thanh toán', 'Đã hoàn tiền']);
  await expect(timeline(page).getByText('Thư: Đã hoàn tiền')).toHaveCount(1);
  await link(page, caller.fullname).click();
  await expect(page.getByText('Đang dùng', { exact: true })).toBeVisible();
});

test('a cash order from placing to return, as staff and customer see it', async ({
  openApp,
  context,
  server,
}) => {
  const app = await openApp({ persona: 'shopper', path: null });
  await buyNow(app, 'pho-bo');
  await payOnDelivery(app.page);
  await press(orderButton(app.page));
  const code = await followOrder(app.page);

  const page = await context.newPage();
  await openConsole(page, server, 'Hỗ trợ');
  await link(page, /^Giao hàng/).click();
  const row = page.getByRole('row', { name: code });
  const [slip] = await Promise.all([
    context.waitForEvent('page'),
    row.getByRole('link', { name: 'In phiếu' }).click(),
  ]);
  await expect(slip.getByText('Phở bò tái')).toBeVisible();
  await slip.close();
  await expectAccessible(page);
  await click(row, 'Đã đóng gói');
  await page.getByRole('button', { name: /^Chờ gửi/ }).click();
  await click(row, 'Gửi hàng');
  await confirmWith(page, 'VD123456');
  await searchFor(page, 'vd123456');
  await click(page, 'Đã giao');
  await expect(timeline(page)).toContainText('order.delivered');
  await expect(page.getByRole('button', { name: 'Nhận trả hàng' })).toBeHidden();
  await click(page, 'Đăng xuất');
  await click(page, 'Kế toán');
  await click(page, 'Nhận trả hàng');
  await confirmWith(page, 'Giao nhầm món');
  await expect(timeline(page)).toContainText('order.returned');

  await app.page.reload();
  const steps = ['Đã đóng gói', 'Đang giao hàng', 'Đã giao hàng', 'Đã trả hàng'];
  await expect(app.page.locator('section', { hasText: 'Hành trình đơn hàng' })).toContainText(
    new RegExp([...steps, 'VD123456'].join('.*')),
  );
});

test('an invoice, by keyboard alone, with an account from the command line', async ({ page, ownServer }) => {
  const server = await ownServer();
  const place = { vat_location_id: 1, vat_district_id: 0, vat_ward_id: 4, vat_street_id: 1 };
  const vat_info = { ...place, vat_customer_name: 'Khách Mẫu', vat_address_no: '12' };
  const orderId = await (await customerOn(server)).order({ vat_info });
  await server.sandbox.settle({ orderId, outcome: 'SUCCESS' });
  const command = (args, input = '') =>
    mustRun(['staff', ...args], { env: { DATA_DIR: server.dataDir }, input });
  command(['add', 'Mau.Mot', '--role', 'support'], 'mật khẩu mẫu dài\r\n');

  const { keyboard } = page;
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      presses < 40 && !(await target.evaluate((it) => it === document.activeElement));
      presses++
    )
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
    await keyboard.press('Enter');
  }
  await page.setViewportSize(DESKTOP);
  await page.goto(`${server.origin}/staff/`);
  await expect(page.getByLabel('Tên đăng nhập')).toBeFocused();
  await expectAccessible(page);
  await keyboard.type('mau.mot');
  await keyboard.press('Tab');
  await keyboard.type('mật khẩu mẫu dài\n');
  await tabTo(link(page, 'Hóa đơn chờ xuất 1'));
  await expect(page.getByRole('row', { name: 'Khách Mẫu' })).toContainText('150.000đ');
  await expectAccessible(page);
  const record = page.getByRole('button', { name: 'Ghi số hóa đơn' });
  await tabTo(record);
  await expect(page.getByRole('textbox', { name: 'Số hóa đơn' })).toBeFocused();
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await tabTo(record);
  await expect(page.getByRole('textbox', { name: 'Số hóa đơn' })).toBeFocused();
  await keyboard.type('0000123\n');
  await expect(heading(page, 'Hóa đơn chờ xuất')).toBeFocused();
  await keyboard.type(`/${orderId}\n`);
  await expect(page.getByText('Số 0000123')).toBeVisible();

  command(['disable', 'mau.mot']);
  await tabTo(link(page, 'Khách Mẫu'));
  await expect(heading(page, 'Đăng nhập')).toBeVisible();
});

test("the day's close, whose spreadsheet has the screen's totals", async ({ page, ownServer }) => {
  const server = await ownServer();
  let orderId;
  for (const gateway of ['vnpay', 'momo', 'momo']) {
    const customer = await customerOn(server);
    await customer.payThrough((orderId = await customer.order()), gateway);
  }
  await server.sandbox.settle({ orderId, outcome: 'SUCCESS' });
  await openConsole(page, server);
  await searchFor(page, orderId);
  await click(page, 'Hoàn tiền');
  await confirmWith(page, 'Mua nhầm');
  await expect(timeline(page)).toContainText('Đã hoàn 150.000đ', { timeout: 30_000 });

  await link(page, 'Chốt ngày').click();
  const from = page.getByRole('textbox', { name: 'Từ' });
  await from.fill('31/2/2020');
  await from.press('Enter');
  await expect(from).toHaveAccessibleDescription('Hãy nhập ngày/tháng/năm');
  await from.fill(formatDate(Date.now() - 20 * 86_400_000).replaceAll('/', '.'));
  await from.press('Enter');
  await expect(page.locator('.plot > div')).toHaveCount(21);
  await click(page, 'Kênh thanh toán');
  await expect(page.locator('tbody td:nth-child(-n + 2)')).toHaveText([
    'MoMo',
    '300.000đ',
    'VNPay',
    '150.000đ',
    'Cổng khác',
    '0đ',
  ]);
  const totals = ['450.000đ', '600.000đ', '150.000đ', '150.000đ', '0đ'];
  await expect(page.locator('tfoot .number')).toHaveText(totals);
  await expect(page.locator('.tiles:not(.balances) strong')).toHaveText(totals);
  await expect(page.getByRole('img', { name: 'Biểu đồ' })).toBeVisible();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Xuất bảng tính').click()]);
  const sheet = strFromU8(unzipSync(await readFile(await download.path()))['xl/worksheets/sheet1.xml']);
  const amounts = [...sheet.matchAll(/<v>(\d+)<\/v>/g)].map(([, amount]) => amount);
  expect(amounts.slice(-totals.length)).toEqual(totals.map((total) => total.replace(/\D/g, '')));
});

test('the simulator links to the console, each of whose pages passes axe', async ({ page, server }) => {
  await Promise.all([
    customerOn(server, 'surveyed'),
    customerOn(server, 'collaborator'),
    server.sandbox.link('incident'),
  ]);
  await page.setViewportSize(DESKTOP);
  await page.goto('/simulator/');
  await page.goto(await link(page, 'Staff console').getAttribute('href'));
  await click(page, 'Quản trị');
  await expect(link(page, 'Nhật ký')).toBeVisible();
  for (const item of await page.getByRole('navigation').getByRole('link').all()) {
    await item.click();
    await expect(item).toHaveAttribute('aria-current', 'page');
    await expectAccessible(page);
  }
});
