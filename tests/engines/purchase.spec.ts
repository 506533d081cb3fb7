import { expect, test } from './support/fixtures';

test('a new customer buys a package with a VAT invoice', async ({ app }) => {
  await app.goto('{buy}/home');
  await app.see('20.000đ/tháng');
  await app.tap('Đăng ký ngay');
  await app.type('Số điện thoại', app.host.account.customer.phone);
  await app.type('Email', 'khach.mau@example.com');
  await app.tap('Gói dịch vụ');
  await app.inspect('buy-1-packages');
  await app.tap('Safe Go 3 thiết bị');
  await app.tap('6 tháng');
  await app.tap('Xuất hóa đơn VAT');
  await app.type('Họ tên', 'Khách Mẫu Một');
  await app.tap('Xác nhận');
  await app.inspect('buy-2-missing-address');
  await app.tap('Tỉnh / Thành');
  await app.inspect('buy-3-picker');
  await app.type('Nhập tên', 'ha noi');
  await app.tap('Thành phố Hà Nội');
  await app.tap('Phường / Xã');
  await app.type('Nhập tên', 'phuong ba dinh');
  await app.tap('Phường Ba Đình');
  await app.tap('Đường');
  await app.tap('Đường Mẫu Hai');
  await app.type('Số nhà', '12/3A');
  await app.tap('Xác nhận');
  await app.see('12/3A, Đường Mẫu Hai');
  await app.tap('Điều khoản');
  await app.inspect('buy-4-terms');
  await app.tap('Đóng');
  await app.inspect('buy-5-ready');
  await app.tap('Xác nhận');

  expect((await app.pay()).total).toBe(192_500);
  await app.see('Đơn hàng hoàn tất!');
  await app.inspect('buy-6-done');
  expect(app.relay.calls('create_sa_order')).toMatchObject([
    { data: { registration_mail: 'khach.mau@example.com', vat_info: { vat_address_no: '12/3A' } } },
  ]);
});

test.describe('a subscriber', () => {
  // An app this old speaks the first bridge protocol.
  test.use({ persona: 'active', version: '8.5.0' });

  test('upgrades after the warning', async ({ app }) => {
    await app.goto('{buy}/home');
    await app.tap('Quản lý');
    await app.tap('Thay đổi gói');
    await app.tap('Gói dịch vụ');
    await app.tap('Safe Go 10 thiết bị');
    await app.tap('Xác nhận');
    await app.see('KHÔNG ĐƯỢC BẢO LƯU');
    await app.inspect('upgrade-warning');
    await app.tap('Tiếp tục');
    await app.pay();
    await app.tap('Theo dõi đơn hàng');
    await app.goto('{buy}/info-detail');
    await app.see('Safe Go 10 thiết bị');
  });
});

test.describe('a subscriber who is due', () => {
  test.use({ persona: 'expiring' });

  test('renews from home, and goes on to the guide', async ({ app }) => {
    await app.goto('{buy}/home');
    await app.see('Gói của Quý khách');
    await app.inspect('renew-1-home');
    await app.tap('Gia hạn');
    await app.see('Hạn mới');
    await app.inspect('renew-2-form');
    await app.tap('Xác nhận');
    expect((await app.pay()).total).toBe(150_000);
    await app.tap('Cài đặt ngay');
    await app.see('Câu hỏi thường gặp');
  });
});

test('without the app, a desktop gets a QR code', async ({ app, view, server }) => {
  test.skip(view.platform !== 'android', 'WebKit’s handler cannot be taken out of the page.');
  await app.goto('/{intro}');
  await app.read(`delete window[${JSON.stringify(server.settings.bridge.android)}]`);
  await app.tap('Lịch sử đơn hàng');
  await app.see('Quét mã');
  await expect.poll(() => app.read(`document.querySelectorAll('.qr-code path').length`)).toBe(1);
  await app.inspect('outside-the-app');
});
