import { TIMINGS } from '../../../src/config/timings';
import { enterCode, orderButton, payOnDelivery } from '../../journeys/support/shop-steps';
import { dialog, press, tap } from '../../journeys/support/steps';
import { keepToasts } from '../keep-toasts';
import type { Tour } from '../tour';
import { NO_ITEMS, refuseNext, seePartLoad, seeWith } from './steps';

const COFFEE = '/{shop}/product/ca-phe-sua';
const CART = '/{shop}/cart';

export const rareShopTours: Tour[] = [
  {
    name: 'shop-rare',
    persona: 'shopper',
    views: ['shop/svc', 'shop/svc-history', 'shop/product', 'shop/cart', 'shop/history'],
    async walk(guide) {
      const { app, page, stubs, reach, see, seeWaiting, peek, close, visit } = guide;
      await seeWith(guide, 'products, empty', '/{shop}/{svc}/grid', NO_ITEMS, 'Không tìm thấy sản phẩm');
      await visit('/{shop}/{svc}/history');
      await see('orders of the service, empty', 'chưa có giao dịch');
      await visit('/{shop}/product/none');
      await see('product, unknown', 'Không tìm thấy sản phẩm');
      await visit('/{shop}/history/none');
      await see('order, unknown', 'Không mở được đơn hàng');
      await seeWith(guide, 'product, few left, no picture', COFFEE, { available: 2, image: '' }, 'Chỉ còn 2');
      await keepToasts(page, TIMINGS.toast);
      for (let taps = 0; taps < 2; taps++) await tap(page, 'Thêm vào giỏ');
      await see('product, toast', 'Đã thêm vào giỏ hàng');

      const notice = 'Mã GIAM10 chỉ áp dụng cho đơn hàng từ 100.000đ.';
      await seeWith(guide, 'cart, short and with a lapsed code', CART, { available: 1, notice }, 'Số 1');
      await press(orderButton(page));
      await see('cart, shortage told', dialog(page));
      await close();
      await refuseNext(guide, 'update', 'Cửa hàng này không còn hoạt động.');
      await visit(CART);
      await tap(page, 'Đã hiểu');
      await see('cart, refused', 'Xóa giỏ hàng');

      await app.api.intercept('get', (route) => route.abort(), 1);
      await visit(CART);
      await tap(page, 'Đóng');
      await see('address book, error', 'Không tải được sổ địa chỉ');
      const release = await stubs.hold();
      await tap(page, /Tải lại$/);
      await seeWaiting('address book, loading');
      await release();
      await reach('Xóa địa chỉ');

      await seePartLoad(guide, 'promotions', () => tap(page, 'Mã ưu đãi'));
      await reach('Phiếu giảm');
      await tap(page, 'Đóng');
      await stubs.replace(NO_ITEMS);
      await peek('promotions, empty', 'Mã ưu đãi', 'chưa có ưu đãi');
      const stop = await stubs.lengthen();
      await peek('promotions, longest text', 'Mã ưu đãi', dialog(page).getByText('thân thiết'));
      stop();
      await enterCode(page, 'Mã giới thiệu', ' ');
      await see('code, form errors', dialog(page).getByRole('alert'));
      await close();
      await enterCode(page, 'Mã ưu đãi', 'KHONGCO');
      await see('code, refused', dialog(page, 'Thông báo'));
      await close();
      await tap(page, /^Phiếu giảm/);
      await see('cart, with a code', '-20.000đ');
      await peek('promotions, one in use', /^Mã ưu đãi/, 'Phiếu giảm');

      await payOnDelivery(page);
      await press(orderButton(page));
      await tap(page, 'Theo dõi đơn hàng');
      await reach('Xem phiếu giao hàng');
      const order = new URL(page.url()).pathname;
      for (const [status, badge] of Object.entries({ REVIEW: 'Cần hỗ trợ', CANCELLED: 'Không hoàn tất' })) {
        const invoice = { company: 'Công ty TNHH Mẫu', tax_code: '0100000003-001' };
        await app.api.rewrite(
          'get',
          ({ detail }) => Object.assign(detail, { status, invoice, slip_url: '' }),
          1,
        );
        await visit(order);
        await see(`order, ${status.toLowerCase()}`, badge);
      }
    },
  },
];
