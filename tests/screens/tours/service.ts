import { press, tap, textbox } from '../../journeys/support/steps';
import type { Tour } from '../tour';

const SIBLING = '/{operator}/{svc}-go';

export const serviceTours: Tour[] = [
  {
    name: 'introduction',
    views: ['intro/intro', 'intro/register', 'intro/vat', 'guide/guide', 'legacy-purchase/home'],
    async walk({ app, page, see, visit }) {
      await visit('/{intro}');
      await see('introduction', 'Đăng ký ngay');
      await tap(page, 'Đăng ký ngay');
      await see('registration', 'Thông tin đăng ký');
      await tap(page, 'Tiếp tục');
      await see('registration, form errors', page.getByRole('alert'));
      await textbox(page, 'Số điện thoại').fill(app.customer.phone);
      await tap(page, /VAT/);
      await see('VAT', 'Thông tin khách hàng');
      await tap(page, 'Xác nhận');
      await see('VAT, form errors', page.getByRole('alert'));
      await visit('/user-guide');
      await press(page.locator('summary').first());
      await see('user guide', 'theo gói đã mua');
      await visit('/{operator}/{svc}');
      await see('older service, no contract', 'chưa có hợp đồng');
      await tap(page, 'Mua không cần hợp đồng');
      await app.expectPath('{buy}/home');
      await visit('{buy}/package-buy-more');
      await see('contracts, empty', 'Tạo hợp đồng mới để');
      await visit('{buy}/info-detail');
      await see('detail, not registered', 'chưa đăng ký tài khoản');
    },
  },
  {
    name: 'advice',
    views: ['feedback/home', 'feedback/form'],
    async walk({ app, page, see, seeLoad, visit }) {
      await visit(SIBLING);
      await see('landing', 'Mua hoặc quản lý gói');
      await seeLoad('advice form', `${SIBLING}/form`, 'Gửi đăng ký');
      await textbox(page, 'Số điện thoại').fill('0912');
      await tap(page, 'Gửi đăng ký');
      await see('advice form, form errors', page.getByRole('alert'));
      await textbox(page, 'Số điện thoại').fill(app.customer.phone);
      await tap(page, 'Gửi đăng ký');
      await see('advice form, sent', 'Sửa thông tin');
      await tap(page, 'Sửa thông tin');
      await see('advice form, correcting', 'Gửi lại');
    },
  },
  {
    name: 'survey',
    persona: 'active',
    views: ['feedback/survey'],
    async walk({ page, see, seeAll }) {
      await seeAll('survey', `${SIBLING}/survey`, 'Gửi khảo sát');
      await tap(page, 'Gửi khảo sát');
      await see('survey, form errors', page.getByRole('alert'));
      for (const role of ['radio', 'checkbox'] as const) await press(page.getByRole(role).first());
      await tap(page, 'Gửi khảo sát');
      await see('survey, sent', 'đã được ghi nhận');
    },
  },
];
