import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, expectNoSidewaysScroll, press, tap } from './support/steps';

/** Tabs until the focus is on the target, which must then be on screen with a focus ring. */
async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeEnabled();
  const isFocused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 30 && !(await isFocused()); presses++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  await expect(target).not.toHaveCSS('outline-style', 'none');
}

test('a purchase by keyboard alone', async ({ openApp, page }) => {
  const app = await openApp();
  const operate = (target: Locator, key = 'Enter') =>
    tabTo(page, target).then(() => page.keyboard.press(key));
  await operate(button(page, 'Đăng ký ngay'));
  await tabTo(page, form.emailField(page));
  await page.keyboard.type(form.EMAIL);

  const packageField = button(page, /^Gói dịch vụ:/);
  await operate(packageField);
  await expect(dialog(page)).toBeVisible();
  for (let presses = 0; presses < 10; presses++) {
    await page.keyboard.press('Tab');
    await expect(dialog(page).locator(':focus')).toHaveCount(1);
  }
  await page.keyboard.press('Escape');
  await expect(packageField).toBeFocused();
  await operate(packageField);
  await operate(page.getByRole('radio', { name: 'Safe Go 3 thiết bị' }), 'Space');
  await operate(form.plan(page, 12), 'Space');
  await operate(button(page, 'Xác nhận'));
  await app.pay();
  await operate(button(page, 'Theo dõi đơn hàng'));
  await expect(form.orderCards(page)).toHaveText([/khach-mau@example\.com.*350\.000đ.*Thành công/]);
});

test('the keyboard is told not to change an e-mail address', async ({ openApp, page }) => {
  await openApp({ path: '{buy}/package' });
  const hints = { autocorrect: 'off', autocapitalize: 'none', spellcheck: 'false' };
  for (const [name, value] of Object.entries(hints))
    await expect(form.emailField(page)).toHaveAttribute(name, value);
});

test('a purchase with VAT at 200% text size, 320 px wide', async ({ openApp, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const app = await openApp();
  const expectFits = async (landmark: Locator) => {
    await expect(landmark).toBeVisible();
    await expectNoSidewaysScroll(page);
  };

  await expectFits(button(page, 'Đăng ký ngay'));
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await tap(page, 'Đăng ký ngay');
  await form.choosePackage(page, 25);
  await form.fillForm(page);
  await expectFits(button(page, 'Xác nhận'));
  await press(page.getByRole('checkbox'));
  await form.nameField(page).fill('Khách Mẫu Một');
  await form.fillAddress(page);
  await expectFits(form.houseField(page));
  await tap(page, 'Xác nhận');
  await expectFits(page.getByRole('checkbox'));
  await tap(page, 'Xác nhận');
  await app.pay();
  await expectFits(form.successSheet(page));
  await form.trackOrder(app, '1.045.000đ');
  await expectFits(form.orderCards(page));
});
