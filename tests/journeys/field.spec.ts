import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { expectAccessible, link, openConsole } from './support/staff-steps';
import { tap } from './support/steps';

test('a purchase and a script error reach the console, with the error’s place in the sources', async ({
  openApp,
  ownServer,
  context,
  page,
  pageFaults,
}) => {
  const server = await ownServer();
  const app = await openApp({ server });
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
  await app.pay();
  await expect(form.successSheet(page)).toBeVisible();

  const reported = page.waitForResponse('**/telemetry/errors');
  // The shell's own handler of links then throws, as a defect of ours would.
  await page.evaluate(`Object.defineProperty(history, 'state', { get: () => JSON.parse('{') });
    const click = new MouseEvent('click', { cancelable: true }); click.preventDefault(); dispatchEvent(click)`);
  await reported;
  expect(pageFaults.splice(0)).toHaveLength(1);

  const desk = await context.newPage();
  await openConsole(desk, server, 'Hỗ trợ');
  await link(desk, 'Tốc độ và lỗi').click();
  const row = (table: string) => desk.getByRole('table', { name: table, exact: true }).locator('tbody tr');
  await expect(row('Thời gian chờ')).toContainText(/Bản hiện tại1(\d+,\d\d s.*){9}/);
  await expect(row('Từ trang đầu đến thanh toán')).toContainText('1100%'.repeat(4));
  await expect(row('Lỗi')).toContainText(/UNCAUGHT.*src\/shell\/navigation\.ts:\d+:\d+/s);
  await expectAccessible(desk);
});
