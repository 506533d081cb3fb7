import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { dialog, tap, textbox } from './support/steps';

test('what is typed on the static pages reaches a paid order', async ({ openApp, page }) => {
  const app = await openApp({ path: '/{intro}' });
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Tiếp tục');
  await expect(page.getByRole('alert')).toHaveText('Vui lòng nhập số điện thoại');
  await form.phoneField(page).fill(`+84 ${app.customer.phone.slice(1)}`);
  await tap(page, 'Xuất hóa đơn VAT');

  await tap(page, 'Xác nhận');
  await expect(page.getByRole('alert')).toHaveCount(6);
  await form.nameField(page).fill('Khách Mẫu Một');
  await textbox(page, 'Email').fill(form.EMAIL);
  await form.fillAddress(page);
  await page.reload();
  await tap(page, 'Xác nhận');

  await app.expectPath('{buy}/package');
  await expect(page.getByRole('checkbox')).toBeChecked();
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '150.000đ');
  expect(app.api.data('create_sa_order')).toMatchObject([
    {
      registration_phone: app.customer.phone,
      registration_mail: form.EMAIL,
      vat_info: { vat_customer_name: 'Khách Mẫu Một', vat_address_no: 'Số 5, ngõ 12' },
    },
  ]);
});

test('a cancelled invoice is not carried over, and back leads to the shop', async ({ openApp, page }) => {
  const app = await openApp({ path: '/{intro}/info-vat' });
  await form.nameField(page).fill('Khách Mẫu Một');
  await tap(page, 'Hủy');
  await form.phoneField(page).fill('0912.345.678');
  await textbox(page, 'Email').fill('a+b@example.com');
  await tap(page, 'Tiếp tục');
  await expect(form.emailField(page)).toHaveValue('a+b@example.com');
  await expect(form.phoneField(page)).toHaveValue('0912345678');
  await expect(page.getByRole('checkbox')).not.toBeChecked();

  await app.goto('/{intro}');
  await expect(page.getByRole('link')).toHaveAttribute('href', '/shop/safe/history');
  await tap(page, 'Quay lại');
  await app.expectPath('/{shop}/{svc}/grid');

  await app.goto('/{intro}?navigationType=previous');
  await tap(page, 'Đăng ký ngay');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Thông tin đăng ký',
    'Thông tin dịch vụ',
  ]);
  await tap(page, 'Quay lại');
  await expect.poll(() => app.sent('backToPreviousScreen')).toHaveLength(1);
});

test('the pages show without the app, and a picker says that it needs it', async ({ page }) => {
  await page.goto('/safe-go');
  await tap(page, 'Xem chi tiết');
  await expect(dialog(page, 'Giới thiệu Safe Go')).toContainText('Chặn mã độc');
  await page.goto('/safe-go/info-vat');
  await tap(page, /^Tỉnh \/ Thành:/);
  await expect(page.getByText('mở trang này trong ứng dụng').last()).toBeVisible();
});
