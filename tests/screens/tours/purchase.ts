import { TIMINGS } from '../../../src/config/timings';
import * as form from '../../journeys/support/purchase-steps';
import { dialog, passTimeUntil, press, tap } from '../../journeys/support/steps';
import type { Tour } from '../tour';

export const purchaseTours: Tour[] = [
  {
    name: 'purchase',
    views: ['purchase/home', 'purchase/package', 'purchase/vat', 'purchase/history'],
    async walk({ app, page, stubs, see, seeAll, seeWaiting, peek, close, visit }) {
      await visit('{buy}/history');
      await see('history, empty', 'chưa có giao dịch');
      // Before home, which would fetch the packages ahead of the stubs.
      await seeAll('package', '{buy}/package', 'Tổng tiền');
      await visit('{buy}/home');
      await see('home', 'Chỉ từ');
      await peek('about the service', 'Xem chi tiết');
      await peek('no account yet', /^Sử dụng/);
      await tap(page, 'Đăng ký ngay');
      await peek('packages', /^Gói dịch vụ:/);
      await peek('terms', 'Điều khoản', page.locator('.terms'));
      await form.phoneField(page).fill('0912345678');
      await see('package, for another phone', 'không phải số của Quý khách');
      await form.phoneField(page).fill('0912');
      await form.emailField(page).fill('khach-mau@');
      await tap(page, 'Xác nhận');
      await see('package, form errors', 'Email chưa đúng');
      await form.phoneField(page).fill(app.customer.phone);
      await form.fillForm(page);

      await press(page.getByRole('checkbox'));
      await see('VAT, empty', form.nameField(page));
      await tap(page, 'Xác nhận');
      await see('VAT, form errors', page.getByRole('alert'));
      await tap(page, /^Tỉnh \/ Thành:/);
      await see('provinces', dialog(page).getByRole('radio'));
      await page.getByRole('searchbox').fill('xyz');
      await see('provinces, no match', 'Không tìm thấy kết quả');
      await close();
      await form.nameField(page).fill('Khách Mẫu Một');
      await form.fillAddress(page);
      await peek('streets', /^Đường:/);
      await see('VAT, filled', form.houseField(page));
      await tap(page, 'Xác nhận');
      await see('package, with VAT', 'Số 5, ngõ 12');

      const release = await stubs.hold();
      await tap(page, 'Xác nhận');
      await seeWaiting('package, ordering');
      await release();
      await see('paying', 'Đang chờ thanh toán');
      await app.pay();
      await see('paid', form.successSheet(page));
      await tap(page, 'Theo dõi đơn hàng');
      await see('history, one order', 'Thành công');
    },
  },
  {
    name: 'payment-trouble',
    path: null,
    views: ['purchase/package'],
    async walk({ app, page, stubs, see }) {
      await page.clock.install();
      await app.goto('{buy}/package');
      await tap(page, 'Xác nhận');
      await app.nativeScreen('payment');
      const mend = await stubs.fail();
      const settle = await app.payLate();
      await see('result unknown', 'Chưa kiểm tra được kết quả');
      mend();
      await tap(page, 'Thử lại');
      const passUntil = (text: string) =>
        passTimeUntil(page, () => page.getByText(text).isVisible(), TIMINGS.pendingRetry);
      await passUntil('Đang chờ ngân hàng');
      await see('bank is slow', 'không thanh toán lại');
      await passUntil('Ngân hàng chưa xác nhận');
      await see('bank has not answered', 'Ngân hàng chưa xác nhận');
      await settle('FAIL');
      await tap(page, 'Kiểm tra lại');
      await see('payment failed', 'Thanh toán không thành công');
    },
  },
  {
    name: 'contracts',
    persona: 'contracts',
    views: [
      'purchase/package-buy-more',
      'purchase/package-buy-more-v2',
      'purchase/vat',
      'legacy-purchase/home',
    ],
    async walk({ app, page, see, seeAll, peek, close, visit }) {
      await visit('{buy}/package-buy-more-v2');
      await see('contracts v2', 'SHĐ');
      await seeAll('contracts', '{buy}/package-buy-more', 'SHĐ');
      const search = page.getByLabel('Tìm hợp đồng');
      await search.fill('0999999999');
      await see('contracts, no match', 'Không tìm thấy hợp đồng');
      await search.fill('');
      await press(page.getByRole('radio').last());
      await see('contract suspended', dialog(page));
      await close();
      await press(page.getByRole('radio').first());
      await see('package on a contract', 'Thông tin hợp đồng');
      await tap(page, /VAT xuất theo hợp đồng/);
      await see('VAT on a contract', 'được xuất theo thông tin');
      await tap(page, 'Xác nhận');
      await form.phoneField(page).fill(app.customer.phone);
      await tap(page, 'Xác nhận');
      await see('phone in use', 'Đổi số điện thoại');
      await close();

      await seeAll('older service', '/{operator}/{svc}', 'Đăng ký gói');
      await peek('header menu', 'Tùy chọn');
      await press(page.getByRole('radio', { name: /^SHĐ/ }).last());
      await see('older service, contract suspended', 'đang tạm ngưng');
    },
  },
];
