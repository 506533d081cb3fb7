import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, press, tap, textbox } from './support/steps';

for (const version of ['7.2.0', '8.0.0', '9.1.0']) {
  for (const platform of ['android', 'ios', 'flutter'] as const) {
    test(`buys from home to history in app ${version} on ${platform}`, async ({ openApp, page }) => {
      const app = await openApp({ version, platform });
      await tap(page, 'Đăng ký ngay');
      await expect(form.phoneField(page)).toHaveValue(app.customer.phone);
      await tap(page, 'Xác nhận');
      expect(await app.pay()).toMatchObject({ total: 150_000 });
      await form.trackOrder(app, '150.000đ');

      const legacy = version === '7.2.0';
      expect(app.api.data('create_sa_order')).toMatchObject([{ new_payment: !legacy, vat_info: null }]);
      const { detail } = await (await app.api.calls('create_sa_order')[0].response())!.json();
      expect(app.sent(legacy ? 'payment' : 'paymentV2')).toEqual([{ data: detail }]);

      await app.back();
      await app.expectPath('{buy}/home');
      await tap(page, 'Quay lại');
      await app.nativeScreen('closed');
      expect(app.sent(legacy ? 'Home' : 'backToHome')).toHaveLength(1);
      expect(app.sent('unreadable')).toEqual([]);
    });
  }
}

test('buys standalone with VAT; the draft outlives a reload and ends with the purchase', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: '{buy}/package' });
  await form.phoneField(page).fill(`+84 ${app.customer.phone.slice(1)}`);
  await form.choosePackage(page, 10);
  await form.fillForm(page);
  await press(page.getByRole('checkbox'));

  await tap(page, /^Phường \/ Xã:/);
  await expect(page.getByText('Vui lòng chọn đầy đủ thông tin địa chỉ theo thứ tự')).toBeVisible();
  await tap(page, 'Xác nhận');
  await expect(page.getByRole('alert')).toHaveCount(5);
  await form.nameField(page).fill('Khách Mẫu Một'.normalize('NFD'));
  await form.fillAddress(page);
  await page.reload();
  await tap(page, 'Xác nhận');
  await app.expectPath('{buy}/package');
  await page.reload();
  await form.expectFormKept(page);
  await expect(page.getByRole('checkbox')).toBeChecked();

  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '495.000đ');
  expect(app.api.data('create_sa_order')).toEqual([
    {
      registration_phone: app.customer.phone,
      registration_mail: form.EMAIL,
      package: { subServiceId: 3904, prePaid: 6 },
      new_payment: true,
      vat_info: {
        vat_customer_name: 'Khách Mẫu Một',
        ...{ vat_location_id: 1, vat_district_id: 0, vat_ward_id: 4, vat_street_id: 1 },
        vat_address_no: 'Số 5, ngõ 12',
      },
    },
  ]);

  await app.goto('{buy}/package');
  await expect(form.emailField(page)).toHaveValue('');
  await expect(page.getByRole('checkbox')).not.toBeChecked();
});

test('follows a server with three address levels, and keeps the order over its restart', async ({
  openApp,
  ownServer,
  page,
}) => {
  const server = await ownServer({ ADDRESS_LEVELS: '3' });
  const app = await openApp({ server, path: '{buy}/package' });
  await press(page.getByRole('checkbox'));
  await form.nameField(page).fill('Khách Mẫu Một');
  await form.pickPlace(page, 'Tỉnh / Thành', 'ha noi', 'Hà Nội');
  await form.pickPlace(page, 'Quận / Huyện', 'hoan kiem', 'Hoàn Kiếm');
  await form.pickPlace(page, 'Phường / Xã', 'phuc tan', 'Phúc Tân');
  await textbox(page, 'Đường').fill('Phố Mẫu');
  await form.houseField(page).fill('45/3B');
  await tap(page, 'Xác nhận');
  await app.expectPath('{buy}/package');
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '150.000đ');
  expect(app.api.data('create_sa_order')).toMatchObject([
    { vat_info: { vat_district_id: 37, vat_street_id: 0, vat_address_no: '45/3B, Phố Mẫu' } },
  ]);

  const before = await form.orderCards(page).allTextContents();
  await server.restart();
  const later = await openApp({ server, customer: app.customer, path: '{buy}/history' });
  await expect(form.orderCards(later.page)).toHaveText(before);
});

test('buys on a contract, whose invoice is read-only, with no warning', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'contract' });
  await tap(page, 'Đăng ký ngay');
  await press(page.getByRole('radio', { name: /^SHĐ:/ }));
  await expect(page.getByRole('heading', { name: 'Thông tin hợp đồng' })).toBeVisible();
  await tap(page, /^Hóa đơn VAT/);
  await expect(page.getByText(app.customer.fullname)).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await app.back();
  await form.choosePackage(page, 1);
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '60.000đ');
  expect(app.api.data('create_order')).toMatchObject([{ order_type: 1, vat_info: null }]);
});

test('asks for another phone when this one already holds a package', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'active', path: '{buy}/package' });
  await expect(form.phoneField(page)).toHaveValue('');
  await form.phoneField(page).fill(app.customer.phone);
  await tap(page, 'Xác nhận');
  await tap(dialog(page, 'Thông báo kích hoạt tài khoản'), 'Đổi số điện thoại');
  await expect(form.phoneField(page)).toHaveValue('');
  await expect(button(page, 'Xác nhận')).toBeEnabled();
  expect(app.sent('paymentV2')).toEqual([]);
});
