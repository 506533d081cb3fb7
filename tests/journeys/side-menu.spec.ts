import type { Page } from '@playwright/test';
import { menuSections } from '../../src/side-menu/entries';
import { expect, test } from './support/fixtures';
import { button, dialog, press, tap, textbox } from './support/steps';

async function follow(page: Page, title: string, group?: string) {
  await tap(page, 'Mở danh mục');
  if (group) await press(dialog(page).getByText(group));
  await tap(dialog(page), title);
}

async function chooseFirst(page: Page, field: string) {
  await tap(page, new RegExp(`^${field}:`));
  await press(page.getByRole('radio').first());
}

test('every entry of the menu leads to a screen with something on it', async ({ openApp, page, server }) => {
  const app = await openApp({ persona: 'collaborator', path: '/contact' });
  for (const entry of menuSections(server.settings).flat()) {
    for (const { title, to } of entry.nested ?? [entry]) {
      if (!to || to === '/contact') continue;
      await follow(page, title, entry.nested && entry.title);
      await expect(page).toHaveURL(app.url(to));
      const content = to.startsWith('/shop') ? 'main a[href*="/product/"]' : 'main .card, footer button';
      await expect(page.locator(content).first(), title).toBeVisible();
      await expect(page.getByText(/Không tìm thấy|Không tải được/)).toHaveCount(0);
      await page.goBack();
      await expect(page.getByText('Gọi tổng đài')).toBeVisible();
    }
  }
  await follow(page, 'Trang chủ');
  await expect.poll(() => app.sent('backToHome')).toHaveLength(1);
});

test('back closes the menu alone, and logging out asks first', async ({ openApp, page }) => {
  const app = await openApp({ path: '/contact' });
  await expect(page.getByRole('link', { name: 'Gọi tổng đài' })).toHaveAttribute('href', 'tel:19000000');
  await tap(page, 'Mở danh mục');
  await expect(dialog(page)).toBeVisible();
  await app.back();
  await expect(dialog(page)).toBeHidden();
  await follow(page, 'Đăng xuất');
  expect(app.sent('logout')).toEqual([]);
  await tap(dialog(page, 'Thông báo'), 'Đăng xuất');
  await expect.poll(() => app.sent('logout')).toHaveLength(1);
});

test('an article opens from the blog, and an unknown one says so', async ({ openApp, page }) => {
  const app = await openApp({ path: '/blog/blog-content' });
  await press(page.getByRole('link', { name: /Wi-Fi trong nhà/ }));
  await expect(page.getByRole('heading', { name: 'Chọn đúng băng tần' })).toBeVisible();
  await app.back();
  await expect(page.locator('main a')).toHaveCount(3);
  await app.goto('/blog/blog-content/none');
  await expect(page.getByText('Bài viết không tồn tại')).toBeVisible();
});

test('an appointment is booked once despite a reload and a lost answer, then cancelled', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: '/datlich' });
  await tap(page, 'Đặt lịch');
  await expect(page.getByRole('alert')).toHaveText('Vui lòng chọn dịch vụ');
  for (const field of ['Dịch vụ', 'Ngày hẹn', 'Giờ hẹn']) await chooseFirst(page, field);
  await textbox(page, 'Số điện thoại').fill('+84 912 345 678');
  await textbox(page, 'Ghi chú').fill('Gọi trước <b>15 phút</b>');
  await page.reload();
  await expect(button(page, 'Giờ hẹn: 08:00')).toBeVisible();

  await app.api.intercept('book', (route) => route.fetch().then(() => route.abort()), 1);
  await tap(page, 'Đặt lịch');
  await tap(page, 'Thử lại');
  await app.expectPath('/lichsu');
  const cards = page.locator('main .card');
  await expect(cards).toHaveText([/Kiểm tra Internet.*Đã đặt.*08:00.*0912345678.*Gọi trước <b>15 phút/]);

  await tap(page, 'Hủy lịch hẹn');
  await tap(page, 'Hủy lịch');
  await expect(cards).toContainText('Đã hủy');
  await follow(page, 'Thông báo');
  await expect(cards).toHaveText([/MớiĐã hủy lịch hẹn/, /MớiĐặt lịch hẹn thành công/]);
  await press(cards.first());
  await expect(cards).toHaveText([/Trạng tháiĐã hủy/]);
  await page.goBack();
  await expect(cards).toHaveText([/^Đã hủy/, /^Đặt lịch/]);
});
