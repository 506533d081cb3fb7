import { TIMINGS } from '../../../src/config/timings';
import { enterCode, orderButton, payOnDelivery } from '../../journeys/support/shop-steps';
import { dialog, press, tap, textbox } from '../../journeys/support/steps';
import { keepToasts } from '../keep-toasts';
import type { Tour } from '../tour';
import { NO_ITEMS, refuseNext, seePartLoad, seeWith } from './steps';

const COFFEE = '/{shop}/product/ca-phe-sua';
const CART = '/{shop}/cart';
const COMPANY = {
  'Tên công ty': 'Công ty TNHH Mẫu',
  'Mã số thuế': '0100000000-001',
  'Địa chỉ công ty': 'Số 1, Phố Mẫu',
  'Email nhận hóa đơn': 'hoa-don@example.com',
};
/** By the badge of each. */
const STANDINGS = {
  'Cần hỗ trợ': { status: 'REVIEW' },
  'Không hoàn tất': { status: 'CANCELLED', state: 'FAILED' },
  'Đã hủy': { status: 'CANCELLED' },
  'Đã đóng gói': { fulfilment: 'packed' },
  'Đang hoàn tiền': { status: 'REVIEW', state: 'REFUNDING' },
};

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

      const mend = await app.api.intercept('get', (route) => route.abort());
      await visit(CART);
      await tap(page, 'Đóng');
      await see('address book, error', 'Không tải được sổ địa chỉ');
      mend();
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

      await app.api.rewrite(
        'apply-promotion-value',
        ({ detail }) => Object.assign(detail, { voucher_code: 'GIAM5K', discount: 5000 }),
        1,
      );
      await tap(page, /^Mã ưu đãi/);
      await tap(page, /^Phiếu giảm/);
      await see('a worse voucher', 'Giữ mã cũ');
      await tap(page, 'Giữ mã cũ');
      await dialog(page).waitFor({ state: 'hidden' });

      await press(page.getByRole('checkbox'));
      for (const [name, value] of Object.entries(COMPANY)) await textbox(page, name).fill(value);
      await payOnDelivery(page);
      await press(orderButton(page));
      await see('a doubtful tax code', 'Sửa lại');
      await tap(page, 'Vẫn dùng mã này');
      await tap(page, 'Theo dõi đơn hàng');
      await reach('Xem phiếu giao hàng');
      const order = new URL(page.url()).pathname;
      for (const [badge, standing] of Object.entries(STANDINGS)) {
        await app.api.rewrite(
          'get',
          ({ detail }) => Object.assign(detail, { cancellable: false, slip_url: '' }, standing),
          1,
        );
        await visit(order);
        await see(`order, ${Object.values(standing).join(' ').toLowerCase()}`, badge);
      }

      await page.evaluate(() => {
        const items = Array.from({ length: 52 }, (_, index) => ({ product_id: `p${index}`, quantity: 1 }));
        localStorage.setItem(
          'item_cart_quan-mau',
          JSON.stringify({ merchant_id: 'quan-mau', name: 'Quán Mẫu', items }),
        );
      });
      await app.api.rewrite('update', ({ detail }) => detail.items.splice(2), 1);
      await visit(CART);
      await see('cart, over the limit', 'cho đơn sau');
    },
  },
];
