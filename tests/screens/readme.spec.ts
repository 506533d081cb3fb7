import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from '../journeys/support/fixtures';
import * as form from '../journeys/support/purchase-steps';
import * as staff from '../journeys/support/staff-steps';
import { button, dialog, tap } from '../journeys/support/steps';

const LARGEST = 150_000;

async function save(name: string, screenshot: Buffer) {
  // Flat colours pack best unfiltered; the browser chooses speed instead.
  const picture = PNG.sync.write(PNG.sync.read(screenshot), {
    colorType: 2,
    filterType: 0,
    deflateStrategy: 0,
  });
  expect(picture.length, `bytes of ${name}`).toBeLessThan(LARGEST);
  await writeFile(join(import.meta.dirname, '../../docs/images', name), picture);
}

const STRIP = `<style>
  body { display: flex; gap: 20px; width: max-content; margin: 0; padding: 24px; background: #e9edfb }
  img { display: block; border: 6px solid #181d31; border-radius: 26px }
</style>`;

test('README picture of a purchase', async ({ openApp, page, context }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const screens: Buffer[] = [];
  async function keep(words: string) {
    await page.getByText(words).first().waitFor();
    await page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');
    screens.push(await page.screenshot());
  }
  const app = await openApp();
  await keep('Chỉ từ');
  await tap(page, 'Đăng ký ngay');
  await form.fillForm(page);
  await keep('Tổng tiền');
  await tap(page, /^Gói dịch vụ:/);
  await keep('25 thiết bị');
  await tap(page, 'Đóng');
  await tap(page, 'Xác nhận');
  await app.pay();
  await keep('Đơn hàng hoàn tất!');

  const strip = await context.newPage();
  await strip.setViewportSize({ width: 1600, height: 800 });
  await strip.setContent(
    `<!doctype html>${STRIP}${screens.map((it) => `<img src="data:image/png;base64,${it.toString('base64')}">`).join('')}`,
  );
  await save('purchase.png', await strip.locator('body').screenshot());
});

test('README picture of the simulator', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/simulator/');
  const phone = page.frameLocator('iframe');
  await tap(phone, 'Đăng ký ngay');
  await tap(phone, 'Xác nhận');
  await expect(button(dialog(page, 'Thanh toán'), 'Thanh toán')).toBeVisible();
  await save('simulator.png', await page.screenshot());
});

test('README picture of the staff console', async ({ page, ownServer }) => {
  const server = await ownServer();
  let orderId;
  for (const sales of [3, 5, 2, 6, 4, 7, 5]) {
    await server.sandbox.clock({ advanceDays: 1 });
    for (let sale = 0; sale < sales; sale++) {
      const customer = await staff.customerOn(server);
      await customer.payThrough((orderId = await customer.order()), sale % 2 ? 'momo' : 'vnpay');
    }
  }
  await server.sandbox.settle({ orderId, outcome: 'SUCCESS' });
  await staff.openConsole(page, server, 'Quản trị');
  await staff.searchFor(page, orderId);
  await staff.click(page, 'Ghi nhận đã hoàn');
  await staff.confirmWith(page, 'Khách mua nhầm');
  await page.goto(`${server.origin}/staff/close`);
  await page.setViewportSize({ width: 1280, height: 830 });
  await staff.click(page, 'Kênh thanh toán');
  await page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');
  await page.mouse.move(0, 0);
  await save('console.png', await page.screenshot());
});
