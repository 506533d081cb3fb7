import { expect, test } from './support/fixtures';
import { button, dialog, press, tap, textbox } from './support/steps';

test('a commission is earned when a friend pays for an order with the code', async ({ openApp, page }) => {
  const referrer = await openApp({ path: '/commission' });
  await tap(page, 'Lấy mã giới thiệu');
  const code = await button(page, /^Sao chép GT/).innerText();
  await tap(page, 'Chia sẻ mã');
  await expect.poll(() => JSON.stringify(referrer.sent('shareContent'))).toContain(code);

  const friend = await openApp({ path: '/{shop}?collection=tv' });
  await press(friend.page.locator('main a[href*="/product/"]').first());
  await tap(friend.page, 'Mua ngay');
  await tap(friend.page, 'Mã giới thiệu');
  await textbox(friend.page, 'Nhập mã').fill(` ${code.toLowerCase()} `);
  await tap(friend.page, 'Áp dụng');
  await expect(dialog(friend.page)).toBeHidden();
  const order = button(friend.page, /^Đặt hàng · /);
  const total = Number((await order.innerText()).replace(/\D/g, ''));
  await press(order);
  await friend.pay();

  const earned = `${Math.floor(total / 20).toLocaleString('vi')}đ`;
  await referrer.goto('/santa/history');
  await press(page.getByRole('link', { name: earned }));
  await expect(page.locator('.figure strong')).toHaveText(earned);
  await expect(page.getByRole('listitem')).toHaveText([new RegExp(`Hoa hồng giới thiệu\\+${earned}`)]);
});

test('the wallet is paged, and a code is taken, copied and kept', async ({ openApp, page, context }) => {
  await context.grantPermissions(['clipboard-read']);
  const app = await openApp({ persona: 'collaborator', path: '/commission' });
  await expect(page.getByRole('listitem')).toHaveCount(20);
  await tap(page, 'Xem thêm');
  await expect(page.getByRole('listitem')).toHaveCount(25);
  await tap(page, 'Giới thiệu');
  await expect(page.getByText('Đã hủy')).toBeVisible();

  for (const tab of ['Ví điện tử', 'Ưu đãi']) {
    await tap(page, tab);
    await press(button(page, 'Lấy mã').first());
    await tap(page, /^Sao chép MAU/);
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await page.reload();
    await expect(button(page, `Sao chép ${copied}`)).toBeVisible();
  }
  await expect(button(page, 'Đã hết mã')).toBeDisabled();

  await app.api.rewrite(
    'click-item-afiliate-marketing',
    ({ detail }) => (detail.link = '//other.example'),
    1,
  );
  await tap(page, 'Xem ưu đãi');
  await expect(dialog(page)).toContainText('Liên kết không hợp lệ');
  await tap(page, 'Đã hiểu');
  await tap(page, 'Xem ưu đãi');
  await app.expectPath('/{shop}');
});
