import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, passTimeUntil, tap } from './support/steps';

const valueOf = (page, label: string) => page.locator(`dt:text-is("${label}") + dd`);
const monthNumber = (date: string) => Number(date.slice(6)) * 12 + Number(date.slice(3, 5));

test('an upgrade warns of the lost time, even after a reload, and replaces the package', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ persona: 'active' });
  await tap(page, 'Quản lý');
  await tap(page, 'Thay đổi gói');
  await expect(page.getByText('Hạn mới')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await form.choosePackage(page, 10);
  await tap(page, 'Xác nhận');
  const warning = dialog(page, 'Thông báo tài khoản');
  await expect(warning).toContainText(/2 tháng 1\d ngày.*KHÔNG ĐƯỢC BẢO LƯU/);
  await app.back();
  await expect(button(page, 'Xác nhận')).toBeEnabled();
  expect(app.api.calls('create_order')).toEqual([]);

  await page.reload();
  await tap(page, 'Xác nhận');
  await tap(warning, 'Tiếp tục');
  await app.pay();
  await form.trackOrder(app, '270.000đ', 2);
  expect(app.api.data('create_order')).toMatchObject([{ order_type: 2, package: { subServiceId: 3904 } }]);
  await app.goto('{buy}/info-detail');
  await expect(valueOf(page, 'Gói dịch vụ đăng ký')).toHaveText('Safe Go 10 thiết bị');
});

test('a renewal locks the package, gives no warning, and extends the term', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'expiring', path: '{buy}/info-detail-v2' });
  const before = await valueOf(page, 'Hết hạn').innerText();
  await tap(page, 'Gia hạn');
  await expect(button(page, /^Gói dịch vụ:/)).toBeDisabled();
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '150.000đ', 2);
  expect(app.api.data('create_order')).toMatchObject([{ order_type: 3 }]);
  await app.goto('{buy}/info-detail-v2');
  await expect(valueOf(page, 'Trạng thái')).toHaveText('Đang hoạt động');
  expect(monthNumber(await valueOf(page, 'Hết hạn').innerText())).toBe(monthNumber(before) + 3);
});

test('a package that is not activated blocks a purchase on its contract', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'not-activated', path: '{buy}/home-v2' });
  await tap(page, 'Đăng ký ngay');
  await expect(dialog(page)).toContainText(
    /Gói Safe Go 5 thiết bị trên hợp đồng \S+ chưa kích hoạt.*1900 0000/,
  );
  await tap(page, 'Đã hiểu');
  await app.expectPath('{buy}/home-v2');
  await expect(button(page, 'Đăng ký ngay')).toBeEnabled();
});

test('a terminated contract leads to a new purchase', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'terminated', path: '{buy}/info-detail' });
  await expect(dialog(page)).toContainText('Hợp đồng dịch vụ đã chấm dứt');
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '150.000đ');
});

test('a customer who is not registered may register, or return to the app', async ({ openApp, page }) => {
  const app = await openApp({ path: '{buy}/info-detail-v2' });
  await expect(dialog(page)).toContainText('Số điện thoại Quý khách chưa đăng ký tài khoản Safe Go');
  await tap(page, 'Đăng ký ngay');
  await tap(page, '+ Tạo hợp đồng mới');
  await app.expectPath('{buy}/package-v2');

  await app.goto('{buy}/info-detail');
  await tap(page, 'Huỷ');
  expect(await app.nativeScreen('closed')).toMatchObject({ to: 'previous' });
});

test('an app that is too old is sent to the store, and then back', async ({ openApp, page }) => {
  await page.clock.install();
  const app = await openApp({ persona: 'active', version: '6.10.0', path: '{buy}/info-detail' });
  await tap(dialog(page, 'Nâng cấp ứng dụng'), 'Nâng cấp');
  await passTimeUntil(page, () => app.sent('backToPreviousScreen').length);
  const names = app.host.log.value.map(({ name }) => name);
  expect(names.filter((name) => /^(install|back)/.test(name))).toEqual([
    'installApp',
    'backToPreviousScreen',
  ]);
  expect(app.api.calls('detail')).toEqual([]);
});

for (const version of ['8.0.0', '9.1.0']) {
  test(`a password change shows what app ${version} says, either way`, async ({ openApp, page }) => {
    const app = await openApp({ persona: 'active', version, path: '{buy}/info-detail', unattended: false });
    const contractNo = await valueOf(page, 'Số hợp đồng').innerText();
    for (const [accepted, message] of [
      [false, 'Xác thực không thành công'],
      [true, 'Mật khẩu mới đã được gửi'],
    ] as const) {
      await tap(page, 'Yêu cầu đổi mật khẩu Safe Go');
      await app.finishTask(accepted);
      await expect(dialog(page)).toContainText(message);
      await tap(page, 'Đã hiểu');
    }
    expect(app.sent('verifyAccount')).toEqual(
      Array(2).fill({ actionType: 'safe_go_change_password', contractNo }),
    );

    await tap(page, 'Sử dụng Safe Go');
    await app.nativeScreen('screen');
    expect(app.sent('callScreen')).toMatchObject([{ actionType: 'open_url_in_browser' }]);
  });
}
