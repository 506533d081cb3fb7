import { TIMINGS } from '../../../src/config/timings';
import * as form from '../../journeys/support/purchase-steps';
import { dialog, press, tap, textbox } from '../../journeys/support/steps';
import { keepToasts } from '../keep-toasts';
import type { Tour } from '../tour';
import { refuseNext, seeWith } from './steps';

export const rarePurchaseTours: Tour[] = [
  {
    name: 'purchase-rare',
    path: null,
    views: ['purchase/home', 'purchase/package', 'purchase/vat'],
    async walk(guide) {
      const { app, page, stubs, reach, see, seeWaiting, close, visit } = guide;
      // Before the page loads, since home asks for the contracts ahead of the tap.
      const release = await stubs.hold();
      await app.goto('{buy}/home');
      await tap(page, 'Đăng ký ngay');
      await seeWaiting('home, starting a purchase');
      await release();
      await reach('Tổng tiền');
      await seeWith(guide, 'package, none on offer', '{buy}/package', { detail: [] }, 'chưa có gói dịch vụ');

      await visit('{buy}/package');
      await reach('Tổng tiền');
      await stubs.fail();
      await press(page.getByRole('checkbox'));
      await tap(page, /^Tỉnh \/ Thành:/);
      await see('provinces, error', dialog(page, 'Thông báo'));
      const answer = await stubs.hold();
      await tap(page, 'Thử lại');
      await seeWaiting('provinces, loading');
      await answer();
      await reach(dialog(page).getByRole('radio'));
      await close();
      await form.nameField(page).fill('Khách Mẫu Có Họ Tên Rất Dài Để Thử Chỗ Xuống Dòng');
      await form.fillAddress(page);
      await tap(page, /^Đường:/);
      await tap(page, 'Nhập tên đường khác');
      await textbox(page, 'Đường').fill('Đường Mẫu Không Có Trong Danh Sách');
      await see('VAT, street typed', 'Chọn đường trong danh sách');
      await tap(page, 'Xác nhận');
      await see('package, longest invoice', 'Rất Dài');

      await refuseNext(guide, 'create_sa_order', 'Gói dịch vụ này tạm ngừng bán.');
      await tap(page, 'Xác nhận');
      await see('order refused', dialog(page));
      await close();
      await app.api.rewrite('create_sa_order', ({ detail }) => (detail.total_payment += 5_000), 1);
      await form.phoneField(page).fill(app.customer.phone);
      await tap(page, 'Xác nhận');
      await see('price changed', 'Giá đã thay đổi');
      await keepToasts(page, TIMINGS.paymentToast);
      await tap(page, 'Tiếp tục');
      await app.cancelPayment();
      await see('payment cancelled, toast', 'Thanh toán chưa hoàn tất');
      await stubs.lengthen();
      await tap(page, 'Xác nhận');
      await tap(page, 'Tiếp tục');
      await app.pay();
      await see('paid, longest text', form.successSheet(page));
    },
  },
  {
    name: 'payment-trouble-rare',
    views: ['purchase/package', 'purchase/info-detail'],
    async walk({ app, page, reach, see, visit }) {
      await visit('{buy}/package');
      await reach('Tổng tiền');
      await tap(page, 'Xác nhận');
      await app.leavePayment();
      await tap(page, 'Kiểm tra kết quả');
      await see('no result yet', 'chưa có kết quả thanh toán');
      await press(page.getByRole('radio', { name: /^6 tháng/ }));
      await tap(page, 'Xác nhận');
      await see('another order while one is unanswered', 'Lần thanh toán trước chưa có kết quả');
      await tap(page, 'Tắt thông báo');
      await tap(page, 'Đóng');
      await visit('{buy}/info-detail');
      await see('detail, while an order has no result', 'Đang chờ kết quả thanh toán');
      await app.api.rewrite('get_order_code', ({ detail }) => (detail.state = 'REVIEW'));
      await see('money in review', dialog(page, 'Đơn hàng đang được kiểm tra'));
    },
  },
  {
    name: 'second-subscription-rare',
    persona: 'expiring',
    views: ['purchase/vat', 'purchase/history', 'purchase/info-detail', 'purchase/package-buy-more'],
    async walk({ app, page, reach, see, visit }) {
      await visit(`{buy}/package?phone=08${app.customer.phone.slice(2)}`);
      await reach('Tổng tiền');
      await press(page.getByRole('checkbox'));
      await form.nameField(page).fill('Công ty TNHH Mẫu 3M');
      await tap(page, 'Xác nhận');
      await see('VAT, a company’s name', 'Xuất hóa đơn cho công ty');
      await tap(page, 'Xuất hóa đơn cho công ty');
      await textbox(page, 'Mã số thuế').fill('0100233488');
      await textbox(page, 'Địa chỉ công ty').fill('Số 1, Đường Mẫu Một, Hà Nội');
      await textbox(page, 'Email nhận hóa đơn').fill('ke-toan@example.com');
      await see('VAT, company', 'Thông tin công ty');
      await tap(page, 'Xác nhận');
      await see('package, with a company’s invoice', '0100233488');
      await tap(page, 'Xác nhận');
      await app.pay();
      await tap(page, 'Theo dõi đơn hàng');
      await see('history, with an invoice', '0100233488');
      await visit('{buy}/package-buy-more');
      await see('contracts with packages', 'Đã có gói');
      await visit('{buy}/info-detail');
      await see('detail, two subscriptions', 'Gói của Quý khách');
      await press(page.getByRole('radio').last());
      await tap(page, 'Thay đổi gói');
      await tap(page, 'Xác nhận');
      await see('paid within the last day', 'vừa được thanh toán');
    },
  },
  {
    name: 'refunds-rare',
    persona: 'refunds',
    path: '{buy}/history',
    views: ['purchase/history', 'purchase/package', 'purchase/info-detail'],
    async walk(guide) {
      await guide.see('history, review and refunds', 'Đã hoàn tiền');
      for (const view of ['package', 'info-detail']) {
        const name = `${view}, while another device pays`;
        await seeWith(guide, name, `{buy}/${view}`, { state: 'PROCESSING' }, 'đang được thanh toán');
      }
    },
  },
  {
    name: 'offers-rare',
    path: '{buy}/package?promo_code=chaoban',
    views: ['purchase/package'],
    async walk({ app, page, stubs, see, peek }) {
      await see('package, with a code', 'Đã giảm');
      await peek('codes', /^Mã ưu đãi/, 'Bỏ mã CHAOBAN');
      await form.phoneField(page).fill('0912345678');
      await see('package, with a code for another phone', 'Mua cho số');
      await form.phoneField(page).fill(app.customer.phone);
      await form.choosePackage(page, 3);
      await press(page.getByRole('radio', { name: /^Dùng thử/ }));
      await see('package, a trial', 'Miễn phí');
      await stubs.replace({ SalesPolicyServices: [{ PrePaid: 3, PriceVAT: 120_000, ListPrice: 150_000 }] });
      await page.reload();
      await see('package, a sale', page.locator('s'));
    },
  },
  {
    name: 'subscription-rare',
    persona: 'active',
    // An app with the old theme.
    version: '7.2.0',
    views: ['purchase/info-detail-v2', 'purchase/package-v2', 'legacy-purchase/home'],
    async walk({ app, page, reach, see, seeAll, peek, visit }) {
      await seeAll('detail v2', '{buy}/info-detail-v2', 'Thông tin gói dịch vụ');
      await peek('password change asked for', 'Đổi mật khẩu');
      await peek('terms and warranty', /^Điều khoản/, page.locator('.terms'));
      await tap(page, 'Thay đổi gói');
      await reach('Tổng tiền');
      const { pathname, search } = new URL(page.url());
      await seeAll('upgrade', pathname + search, 'Tổng tiền');
      await app.api.intercept('get_offer', (route) => route.abort(), 1);
      await visit('/{operator}/{svc}');
      await see('older service, offer error', 'Tải lại');
    },
  },
];
