import { expect, test } from './support/fixtures';

test.use({ persona: 'shopper' });

test('a shop order with a voucher is paid and shown', async ({ app }) => {
  await app.goto('/{shop}/product/ca-phe-sua');
  await app.tap('Mua ngay');
  await app.see('44.000đ');
  await app.inspect('shop-1-cart');
  await app.tap('Mã ưu đãi');
  await app.tap('Phiếu giảm 20.000đ');
  await app.tap('Đặt hàng · 24.000đ');
  expect((await app.pay()).total).toBe(24_000);
  await app.tap('Theo dõi đơn hàng');
  await app.see('Đã xác nhận');
  await app.inspect('shop-2-order');
});

test('an address is edited, with invisible marks dropped and a refused character named', async ({ app }) => {
  await app.goto('/{shop}/product/ca-phe-sua');
  await app.tap('Mua ngay');
  await app.tap('Sửa địa chỉ');
  await app.tap('Tỉnh / Thành');
  await app.type('Nhập tên', 'Hà Tây');
  await app.tap('Thành phố Hà Nội');
  await app.type('Số nhà', '12😀');
  await app.tap('Lưu địa chỉ');
  await app.see('không dùng được ký tự “😀”');
  await app.inspect('shop-3-address');
  await app.type('Số nhà', '\u2068Km 9+200\u2069');
  await app.tap('Lưu địa chỉ');
  await app.see('Km 9+200, Đường Mẫu Một');
});
