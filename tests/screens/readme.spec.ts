import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from '../journeys/support/fixtures';
import * as form from '../journeys/support/purchase-steps';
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
  await page.setViewportSize({ width: 360, height: 744 });
  const screens: Buffer[] = [];
  async function keep(words: string) {
    await page.getByText(words).first().waitFor();
    await page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');
    screens.push(await page.screenshot());
  }
  const app = await openApp();
  await keep('Đăng ký ngay');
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
