import { expect, test } from './support/fixtures';
import { buyNow, followOrder, orderButton, payOnDelivery } from './support/shop-steps';
import { click, confirmWith, expectAccessible, openConsole, searchFor } from './support/staff-steps';
import { press } from './support/steps';

test('two slips are corrected and a part is refunded, as staff and customer see it', async ({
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
  const [dialog, timeline] = [page.getByRole('dialog'), page.locator('.timeline')];
  await openConsole(page, server);
  await searchFor(page, code);
  await click(page, 'Đã đóng gói');
  await click(page, 'Gửi hàng');
  await confirmWith(page, 'VD-SAI');
  await click(page, 'Sửa mã vận đơn');
  await dialog.getByLabel('Lý do').fill('Gõ nhầm');
  await confirmWith(page, 'VD-DUNG');
  await click(page, 'Đã giao');
  await click(page, 'Ghi lại là chưa giao');
  await confirmWith(page, 'Bấm nhầm');
  await expect(timeline).not.toContainText('Đã nhận');
  await click(page, 'Đã giao');

  await click(page, 'Hoàn theo sản phẩm');
  await dialog.getByLabel('Phí vận chuyển').fill('1');
  await expect(dialog.getByRole('status')).toHaveText('Số tiền hoàn: 15.000đ');
  await expectAccessible(page);
  await dialog.getByLabel('Lý do').fill('Giao chậm');
  await confirmWith(page, '0');
  await expect(timeline).toContainText('Đã hoàn 15.000đ');

  await click(page, 'Hoàn theo số tiền');
  await dialog.getByLabel('Lý do').fill('Móp hộp');
  await dialog.getByLabel('Số tiền').fill('5.5');
  await click(dialog, 'Ghi nhận');
  await expect(dialog.getByRole('alert')).toContainText('ví dụ 50.000');
  await confirmWith(page, '5.000');
  await expect(timeline.getByText('Đã hoàn 5.000đ')).toHaveCount(1);

  await app.page.reload();
  await expect(app.page.locator('main')).toContainText(/đã hoàn 20\.000đ.*VD-DUNG/);
});
