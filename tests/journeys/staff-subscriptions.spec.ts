import { expect, test } from './support/fixtures';
import {
  click,
  confirmWith,
  customerOn,
  expectAccessible,
  heading,
  link,
  openConsole,
} from './support/staff-steps';

test('staff confirm a waiting account, correct its phone and give it days', async ({ page, ownServer }) => {
  const server = await ownServer();
  const customer = await customerOn(server, 'not-activated');
  await openConsole(page, server);
  await link(page, /^Chờ kích hoạt/).click();
  await expect(page.getByRole('row', { name: customer.phone })).toBeVisible();
  await expectAccessible(page);
  await link(page, customer.customerId).click();
  await expect(heading(page, 'Chờ kích hoạt')).toBeHidden();

  await click(page, 'Xác nhận kích hoạt');
  await confirmWith(page, 'Đã tạo tài khoản');
  await expect(page.getByText('Đang dùng')).toBeVisible();
  for (const [button, label, value] of [
    ['Sửa số đăng nhập', 'Số đăng nhập mới', '0977 000 111'],
    ['Tặng ngày', 'Số ngày', '7'],
  ]) {
    await click(page, button);
    await page.getByLabel('Lý do').fill('Khách gọi tổng đài');
    await page.getByLabel(label).fill(value);
    await confirmWith(page, value);
  }
  await expect(page.getByRole('table', { name: 'Các kỳ của số 0977000111' })).toContainText('7 ngày');
  await expect(page.getByRole('row', { name: /Tặng ngày sử dụng/ })).toHaveCount(1);
  await expectAccessible(page);
});
