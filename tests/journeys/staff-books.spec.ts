import { expect, test } from '@playwright/test';
import { formatDate, formatIsoDate } from '../../src/contract/rules/dates';
import { startServer } from './support/server';
import { click, customerOn, expectAccessible, link, openConsole } from './support/staff-steps';

const DAY = 86_400_000;
let server;
test.beforeEach(async () => void (server = await startServer()));
test.afterEach(() => server.stop());

const field = (page, name) => page.getByRole('textbox', { name });
const post = (path, body, headers = {}) =>
  fetch(server.origin + path, { method: 'POST', body: JSON.stringify(body), headers });

test("the day's close exports the typed day, keeps its period on a reload, and follows midnight", async ({
  page,
}) => {
  await openConsole(page, server);
  await link(page, 'Chốt ngày').click();
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await field(page, 'Từ').fill('31/2/2020');
  await link(page, 'Xuất bảng tính').click();
  await expect(field(page, 'Từ')).toBeFocused();
  const earlier = Date.now() - 20 * DAY;
  await field(page, 'Từ').fill(formatDate(earlier));
  await link(page, 'Xuất bảng tính').click();
  await expect
    .poll(() => downloads)
    .toEqual([`chot-ngay_${formatIsoDate(earlier)}_${formatIsoDate(Date.now())}.xlsx`]);

  await click(page, 'Sản phẩm');
  await page.reload();
  await expect(field(page, 'Từ')).toHaveValue(formatDate(earlier));
  await expect(page.getByRole('button', { name: 'Sản phẩm' })).toHaveAttribute('aria-pressed', 'true');

  await post('/sandbox/clock', { advanceDays: 1 });
  await click(page, 'Hôm nay');
  await expect(field(page, 'Từ')).toHaveValue(formatDate(Date.now() + DAY));

  await link(page, 'Lịch hẹn').click();
  await expect(field(page, 'Ngày')).toHaveValue(formatDate(Date.now() + DAY));
  await click(page, 'Hôm sau');
  await page.reload();
  await expect(field(page, 'Ngày')).toHaveValue(formatDate(Date.now() + 2 * DAY));
});

test('a statement is shown before it is stored, and the audit trail finds it', async ({ page }) => {
  const customer = await customerOn(server);
  await customer.payThrough(await customer.order(), 'momo');
  await post(
    '/staff/api/sign-in',
    { name: 'nobody', password: 'wrong' },
    { 'Content-Type': 'application/json' },
  );
  await openConsole(page, server, 'Quản trị');
  await expect(page.getByRole('row', { name: 'MoMo 1 0 0' })).toBeVisible();
  await link(page, 'Đối soát').click();
  const choose = (rows) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'sao-ke.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(['Cổng,Mã giao dịch,Số tiền,Thời gian', ...rows].join('\n')),
    });
  await choose(['MoMo,4100000001,chín,hôm qua']);
  await expect(page.getByRole('alert')).toContainText('Dòng 2: cột amount "chín" phải là số');
  await choose([`MoMo,4100000001,99000,${formatIsoDate(Date.now())} 00:05`]);
  await expect(page.getByRole('table', { name: 'Hệ thống chưa có' })).toContainText('99.000đ');
  await expect(page.getByRole('table', { name: 'Sao kê không có' })).toContainText('150.000đ');
  await expect(link(page, 'Tiền chờ xử lý')).toHaveText('Tiền chờ xử lý');
  await expectAccessible(page);
  const [report] = await Promise.all([page.waitForEvent('download'), click(page, 'Tải báo cáo đầy đủ')]);
  expect(report.suggestedFilename()).toBe('sao-ke.csv.txt');
  await click(page, 'Xác nhận đối soát');
  await expect(link(page, 'Tiền chờ xử lý')).toHaveText('Tiền chờ xử lý 1');

  await link(page, 'Nhật ký').click();
  await expect(page.locator('tbody')).toContainText('Đăng nhập sai');
  await page.getByRole('combobox').selectOption('Nhập tệp');
  await field(page, 'Tài khoản').fill('mau-quan-tri');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(field(page, 'Tài khoản')).toHaveValue('mau-quan-tri');
  await expect(page.locator('tbody tr')).toHaveText([/Sao kê · sao-ke\.csv/]);
  await expectAccessible(page);
});
