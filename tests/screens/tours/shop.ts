import { payOnDelivery } from '../../journeys/support/shop-steps';
import { button, dialog, press, tap } from '../../journeys/support/steps';
import type { Tour } from '../tour';

const ORDER = /^Đặt hàng · /;

export const shopTours: Tour[] = [
  {
    name: 'shop',
    persona: 'shopper',
    views: ['shop/grid', 'shop/product', 'shop/cart', 'shop/history'],
    async walk({ page, reach, see, seeAll, peek, visit }) {
      await seeAll('products', '/{shop}', 'Xem thêm');
      await peek('categories', 'Lọc theo danh mục');
      await peek('gift code', 'Mã quà tặng');
      await visit('/{shop}?keyword=xyz');
      await see('products, no match', 'Không tìm thấy');
      await visit('/{shop}/product/vali-mini');
      await see('product, sold out', 'Hết hàng');
      await tap(page, 'Xem sản phẩm khác');
      await press(page.getByRole('link', { name: 'Túi vải' }));
      await tap(page, 'Mua ngay');
      await reach(ORDER);
      await seeAll('product', '/{shop}/product/ca-phe-sua', 'Mua ngay');
      await tap(page, 'Mua ngay');
      await reach(ORDER);
      await seeAll('cart', '/{shop}/cart', ORDER);
      await peek('remove address', 'Xóa địa chỉ');
      await peek('edit address', 'Sửa địa chỉ', 'Lưu địa chỉ');
      await peek('referral code', 'Mã giới thiệu');
      await tap(page, 'Mã ưu đãi');
      await see('promotions', 'Phiếu giảm');
      await tap(page, /^Phiếu giảm/);
      await reach('-20.000đ');
      await payOnDelivery(page);
      await tap(page, ORDER);
      await see('ordered', dialog(page, 'Đã nhận đơn hàng'));
      await tap(page, 'Theo dõi đơn hàng');
      await reach('Xem phiếu giao hàng');
      await seeAll('order', new URL(page.url()).pathname, 'Xem phiếu giao hàng');
      await seeAll('orders', '/{shop}/history', 'Quán Mẫu');
    },
  },
  {
    name: 'shop-first-visit',
    persona: 'active',
    views: ['shop/svc', 'shop/svc-history', 'shop/cart', 'shop/history'],
    async walk({ app, page, reach, see, peek, close, visit }) {
      async function buy(product: string) {
        await visit(`/{shop}/product/${product}`);
        await tap(page, 'Mua ngay');
        await reach(ORDER);
      }
      await visit('/{shop}/cart');
      await see('cart, empty', 'Giỏ hàng đang trống');
      await visit('/{shop}/history');
      await see('orders, empty', 'chưa có giao dịch');
      await visit('/{shop}/{svc}/history');
      await see('orders of the service', page.locator('main a.card'));
      await visit('/{shop}/{svc}/grid?collection=tv');
      await see('a collection', 'Gói phim');

      await buy('goi-phim');
      await see('cart, television', ORDER);
      await tap(page, ORDER);
      await app.pay();
      await tap(page, 'Theo dõi đơn hàng');
      await see('order with a gift code', button(page, 'Kích hoạt'));
      const order = new URL(page.url()).pathname;
      await visit('/{shop}');
      await peek('gift codes', 'Mã quà tặng', 'Chưa dùng');
      await visit(order);
      await tap(page, 'Kích hoạt');
      await tap(dialog(page), 'Kích hoạt');
      await see('gift activated', /^Đã kích hoạt .+/);
      await close();
      await visit('/{shop}');
      await peek('gift codes, one used', 'Mã quà tặng', 'Đã dùng');

      await buy('tra-sua');
      await press(page.getByRole('checkbox'));
      await tap(page, ORDER);
      await see('cart, form errors', page.getByRole('alert'));
      await tap(page, /^Địa chỉ nhận hàng:/);
      await see('new address', 'Lưu địa chỉ');
      await tap(page, 'Lưu địa chỉ');
      await see('new address, form errors', dialog(page).getByRole('alert'));
      await tap(page, /^Tỉnh \/ Thành:/);
      await page.getByRole('searchbox').fill('Sài Gòn');
      await see('a former name', 'Trước đây');
      await close();
      await page.getByRole('textbox', { name: 'Người nhận' }).fill('Công ty 3M');
      await see('a refused character', 'không dùng được ký tự');
      await close();
      await press(page.getByRole('checkbox'));

      await buy('nap-100-xu');
      await see('cart, game', ORDER);
      await page.getByRole('textbox').first().fill('khachmau');
      await tap(page, ORDER);
      await app.cancelPayment();
      await dialog(page).waitFor({ state: 'hidden' });
      await visit('/{shop}/history');
      await press(page.getByRole('link', { name: 'Chờ thanh toán' }));
      await see('order, unpaid', button(page, 'Thanh toán'));
      await tap(page, 'Hủy đơn');
      await see('cancel order', dialog(page));
    },
  },
];
