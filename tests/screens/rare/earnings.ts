import { PHOTO_LIMITS } from '../../../src/contract/collaborator';
import { button, dialog, press, tap } from '../../journeys/support/steps';
import { pictureFile } from '../picture-file';
import type { Tour } from '../tour';
import { NO_ITEMS, refuseNext, seePartLoad, seeWith } from './steps';

export const rareEarningTours: Tour[] = [
  {
    name: 'commission-rare',
    persona: 'collaborator',
    views: ['commission/home'],
    async walk(guide) {
      const { page, reach, see, seeAll, seeLongest, visit } = guide;
      await seeLongest('referrals', '/commission?tab=referrals', /^MAU0123/);
      await seeWith(guide, 'offers, empty', '/commission?tab=offers', NO_ITEMS, 'chưa có ưu đãi');
      await seeWith(guide, 'vouchers, empty', '/commission?tab=vouchers', NO_ITEMS, 'chưa có ưu đãi');
      await seeAll('vouchers', '/commission?tab=vouchers', 'Lấy mã');
      await seePartLoad(guide, 'referrals', () => tap(page, 'Giới thiệu'));
      await reach('Chia sẻ mã');
      await visit('/commission?tab=offers');
      await refuseNext(guide, 'get-promotion-code-fr-afiliate-marketing', 'Ưu đãi này đã hết mã.');
      await press(button(page, 'Lấy mã').first());
      await see('code refused', dialog(page));
    },
  },
  {
    name: 'collaborator-rare',
    persona: 'collaborator',
    path: '/ctv',
    views: ['collaborator/home'],
    async walk(guide) {
      const { page, stubs, reach, see, close } = guide;
      await seeWith(guide, 'reports, empty', '/ctv?tab=reports', NO_ITEMS, 'Chưa có báo cáo');
      await seePartLoad(guide, 'photos', () => tap(page, 'Hình ảnh'));
      await reach('chưa tải lên ảnh nào');
      await seePartLoad(guide, 'reports', () => tap(page, 'Báo cáo'));
      await refuseNext(guide, 'get_report_token', 'Lỗi xuất báo cáo!');
      await press(button(page, /^Hoa hồng tháng/).first());
      await tap(page, 'Xác nhận');
      await see('report, missing', 'Lỗi xuất báo cáo!');
      await close();

      await tap(page, 'Hình ảnh');
      await reach('chưa tải lên ảnh nào');
      await page.getByLabel('Chọn ảnh').setInputFiles(Array(PHOTO_LIMITS.perUpload + 1).fill(pictureFile()));
      await see('photos, too many', page.getByRole('alert'));
      const mend = await stubs.fail();
      await tap(page, /^Tải lên \d/);
      await see('photos, upload failed', dialog(page));
      mend();
      await tap(page, 'Thử lại');
      await page.route('**/photos/*', (route) => route.abort());
      await press(button(page, /KB$/).first());
      await see('a photo, error', 'Không tải được ảnh');
    },
  },
];
