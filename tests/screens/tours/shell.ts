import { TIMINGS } from '../../../src/config/timings';
import { dialog, passTimeUntil, tap } from '../../journeys/support/steps';
import { keepToasts } from '../keep-toasts';
import { pictureFile } from '../picture-file';
import type { Tour } from '../tour';

export const shellTours: Tour[] = [
  {
    name: 'shell',
    views: ['health/root', 'health/operator', 'preload/preload', 'deeplink/deeplink'],
    async walk({ app, page, see, seeWaiting, visit }) {
      const blank = page.locator('main:empty');
      await visit('/health');
      await see('health', blank);
      await visit('/{operator}/health');
      await see('health of the operator', blank);
      await visit('/preload');
      await seeWaiting('preload');
      await visit('/nowhere');
      await see('not found', 'Không tìm thấy trang');
      await visit('/deeplink?type_link=REDIRECT_LINK&name_link=javascript:');
      await see('deep link, refused', 'Không mở được liên kết');
      await visit('/deeplink?type_link=NAVIGATE_SCREEN&name_link=CHAT');
      await see('deep link, opened', 'đã được mở');

      await visit('/contact');
      await keepToasts(page, TIMINGS.copyToast);
      await tap(page, /^Sao chép/);
      await see('toast', page.locator('.toast span'));

      await app.api.intercept('auth', (route) => route.abort(), 1);
      await page.evaluate('sessionStorage.clear(); localStorage.clear()');
      await app.goto('{buy}/history');
      await see('sign-in, error', dialog(page));
      let signIn: () => void;
      const allowed = new Promise<void>((resolve) => (signIn = resolve));
      await app.api.intercept('auth', (route) => allowed.then(() => route.fallback()), 1);
      await tap(page, 'Thử lại');
      await seeWaiting('sign-in, loading');
      signIn();
      await page.getByText('Bạn chưa có giao dịch nào').waitFor();
      await page.context().setOffline(true);
      await visit('/ctv');
      await see('page not fetched', 'Không thể hiển thị trang');
      await page.context().setOffline(false);
      app.faults.token = 'stuck';
      await app.expire('app');
      await visit('{buy}/history');
      await see('session ended', 'Phiên đăng nhập đã hết hạn');
      await tap(page, 'Đóng');
      await see('signed out', 'Quý khách cần đăng nhập');
    },
  },
  {
    name: 'outside-the-app',
    attached: false,
    path: null,
    views: ['purchase/home'],
    async walk({ app, page, see }) {
      await page.clock.install();
      await app.goto('{buy}/home');
      await passTimeUntil(page, () => page.getByText('Mở trong ứng dụng').isVisible());
      await see('no app', page.getByRole('img', { name: /^Mã QR/ }));
    },
  },
  {
    name: 'test-pages',
    path: '/test',
    views: ['developer/test', 'parts/parts', 'camera/camera'],
    async walk({ page, see, visit }) {
      await see('developer', 'Liên kết sâu');
      await page.locator('input[type=file]').setInputFiles(pictureFile());
      await see('developer, with a photo', 'Đọc chữ');
      await tap(page, 'Gửi thông điệp');
      await see('developer, with a reply', 'appVersion');
      await visit('/test-parts');
      await page.getByRole('radio', { name: 'Ảnh nền' }).click();
      await page.getByLabel('Giá').fill('150000');
      await see('shared parts', '149.000đ');
      await visit('/testcam');
      await see('camera, unavailable', page.getByRole('alert'));
      await page.locator('input[type=file]').setInputFiles(pictureFile());
      await see('camera, with a photo', 'Đã chụp ảnh');
    },
  },
  {
    name: 'host-check',
    path: '/host-check',
    faults: { token: 'stuck' },
    views: ['host-check/check'],
    async walk({ app, page, see, reach }) {
      await see('host check', 'Does your app host');
      await tap(page, 'Start');
      await reach(': Back');
      await app.back();
      await see('host check, with a failure and a question', ': Insets');
      for (let step = 0; step < 3; step++) await tap(page, 'Yes');
      await see('host check, asking for a file', ': File input');
    },
  },
];
