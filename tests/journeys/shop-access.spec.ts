import AxeBuilder from '@axe-core/playwright';
import type { Locator } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { buyNow, followOrder, orderButton, payOnDelivery } from './support/shop-steps';
import { button, dialog, expectNoSidewaysScroll, tap } from './support/steps';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

for (const { text, audit } of [
  { text: 100, audit: true },
  { text: 200, audit: false },
]) {
  test(`the shop at 320 px and ${text}% text${audit ? ' passes axe' : ''}`, async ({ openApp, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: (16 * text) / 100 } });
    async function check(landmark: Locator) {
      await expect(landmark).toBeVisible();
      await expect(page.locator('html')).toHaveCSS('font-size', `${(16 * text) / 100}px`);
      await expectNoSidewaysScroll(page);
      if (audit) expect((await new AxeBuilder({ page }).withTags(WCAG).analyze()).violations).toEqual([]);
    }

    const app = await openApp({ persona: 'shopper', path: '/{shop}' });
    await check(button(page, 'Xem thêm'));
    await page.getByRole('link', { name: /Túi vải/ }).click();
    await check(button(page, 'Mua ngay'));
    await tap(page, 'Thêm vào giỏ');
    await buyNow(app, 'ca-phe-sua');
    await page.getByRole('checkbox').click();
    await check(button(page, 'Thêm địa chỉ'));
    await page.getByRole('checkbox').click();
    await tap(page, 'Thêm địa chỉ');
    await check(button(page, 'Lưu địa chỉ'));
    await tap(page, 'Đóng');
    await tap(page, /^Mã ưu đãi/);
    await check(button(page, /^Phiếu giảm/));
    await tap(page, /^Phiếu giảm/);
    await payOnDelivery(page);
    await orderButton(page, '24.000đ').click();
    await check(dialog(page, 'Đã nhận đơn hàng'));
    await followOrder(page);
    await check(button(page, 'Xem phiếu giao hàng'));
    await tap(page, 'Quay lại');
    await check(page.getByRole('link', { name: /Quán Mẫu/ }));
  });
}
