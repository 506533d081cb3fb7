import { dialog, press, tap } from '../../journeys/support/steps';
import type { Tour } from '../tour';

export const careTours: Tour[] = [
  {
    name: 'care',
    views: ['care/contact', 'care/blog', 'commission/home', 'collaborator/home'],
    async walk({ app, page, see, seeAll, close, visit }) {
      await see('contact', 'Gọi tổng đài');
      await tap(page, 'Mở danh mục');
      await press(dialog(page).getByText('Giải trí'));
      await see('side menu', 'Truyền hình');
      await tap(page, 'Đăng xuất');
      await see('log out', 'muốn đăng xuất');
      await close();
      await seeAll('articles', '/blog/blog-content', page.locator('main a'));
      await seeAll('article', '/blog/blog-content/wifi-manh-hon', page.locator('article h3, article div h2'));
      await visit('/blog/blog-content/none');
      await see('article, unknown', 'không tồn tại');
      await tap(page, 'Xem bài viết khác');
      await app.expectPath('/blog/blog-content');
      await visit('/commission');
      await see('wallet, empty', 'Chưa có hoa hồng');
      await tap(page, 'Lấy mã giới thiệu');
      await see('referrals, empty', 'Chưa có đơn hàng nào');
      await visit('/ctv');
      await see('not a collaborator', 'Liên hệ đăng ký');
    },
  },
  {
    name: 'appointments',
    views: ['appointments/book', 'appointments/history', 'care/inbox'],
    async walk({ app, page, see, seeAll, seeLoad, peek, visit }) {
      await visit('/santa/history');
      await see('notifications, empty', 'chưa có thông báo');
      await visit('/lichsu');
      await see('appointments, empty', 'chưa có lịch hẹn');
      await seeLoad('booking', '/datlich', 'Dịch vụ và thời gian');
      await tap(page, 'Đặt lịch');
      await see('booking, form errors', page.getByRole('alert'));
      for (const [name, field] of Object.entries({
        services: 'Dịch vụ',
        days: 'Ngày hẹn',
        times: 'Giờ hẹn',
      })) {
        await tap(page, new RegExp(`^${field}:`));
        await see(name, dialog(page));
        await press(page.getByRole('radio').first());
      }
      await see('booking, filled', 'Thông tin liên hệ');
      await tap(page, 'Đặt lịch');
      await app.expectPath('/lichsu');
      await seeAll('appointments', '/lichsu', 'Mã lịch hẹn');
      await peek('cancel an appointment', 'Hủy lịch hẹn');
      await seeAll('notifications', '/santa/history', page.locator('main a'));
    },
  },
];
