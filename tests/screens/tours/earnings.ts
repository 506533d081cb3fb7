import { button, press, tap } from '../../journeys/support/steps';
import { pictureFile } from '../picture-file';
import type { Tour } from '../tour';

export const earningTours: Tour[] = [
  {
    name: 'commission',
    persona: 'collaborator',
    views: ['commission/home'],
    async walk({ page, see, seeAll, seeLoad, visit }) {
      await seeAll('wallet', '/commission', 'Xem thêm');
      await seeLoad('referrals', '/commission?tab=referrals', page.getByRole('listitem'));
      await seeAll('offers', '/commission?tab=offers', 'Lấy mã');
      await visit('/commission?tab=vouchers');
      await press(button(page, 'Lấy mã').first());
      await see('vouchers, one taken', button(page, /^Sao chép/));
    },
  },
  {
    name: 'collaborator',
    persona: 'collaborator',
    views: ['collaborator/home'],
    async walk({ page, stubs, see, seeAll, seeLongest, seeWaiting, close }) {
      await seeLongest('reports', '/ctv?tab=reports');
      await seeAll('summary', '/ctv', 'Hoa hồng tháng này');
      await tap(page, 'Báo cáo');
      const report = button(page, /^Hoa hồng tháng/).first();
      await see('reports', report);
      await press(report);
      await see('save a report', 'Xác nhận lưu file?');
      await close();

      await tap(page, 'Hình ảnh');
      await see('photos, empty', 'chưa tải lên ảnh nào');
      const notAPhoto = { name: 'ghi-chu.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('chữ') };
      await page.getByLabel('Chọn ảnh').setInputFiles([pictureFile(), notAPhoto]);
      await see('photos, picked and refused', 'Tải lên 1 ảnh');
      const release = await stubs.hold();
      await tap(page, 'Tải lên 1 ảnh');
      await seeWaiting('photos, uploading', page.getByRole('progressbar'));
      await release();
      const stored = button(page, /KB$/).first();
      await see('photos', stored);
      await press(stored);
      await see('a photo', page.getByAltText('Ảnh đã tải lên'));
      await tap(page, 'Xóa ảnh');
      await see('delete a photo', 'không thể khôi phục');
    },
  },
];
