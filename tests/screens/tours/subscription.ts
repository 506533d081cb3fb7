import * as form from '../../journeys/support/purchase-steps';
import { dialog, tap } from '../../journeys/support/steps';
import type { Tour } from '../tour';

/** The detail screen of a customer whose subscription is in that state. */
const detailOf = (persona: string, landmark: string, version?: string): Tour => ({
  name: `subscription-${version ? 'old-app' : persona}`,
  persona,
  version,
  path: '{buy}/info-detail',
  views: ['purchase/info-detail'],
  walk: ({ see }) => see('detail', landmark),
});

export const subscriptionTours: Tour[] = [
  {
    name: 'subscription',
    persona: 'history',
    views: ['home-v2', 'history', 'info-detail', 'info-detail-v2', 'package-v2'].map(
      (view) => `purchase/${view}`,
    ),
    async walk({ page, see, seeAll, visit }) {
      await visit('{buy}/home-v2');
      await see('home v2', 'Gói của Quý khách');
      await seeAll('history', '{buy}/history', 'Thất bại');
      await seeAll('detail', '{buy}/info-detail', 'Đang hoạt động');
      await visit('{buy}/info-detail-v2');
      await see('detail v2', 'Thông tin gói dịch vụ');
      await tap(page, 'Thay đổi gói');
      await form.choosePackage(page, 10);
      await see('upgrade', 'Tổng tiền');
      await tap(page, 'Xác nhận');
      await see('an earlier order is being paid', 'đang được thanh toán');
      await tap(page, 'Vẫn đặt đơn này');
      await see('warning of lost time', 'KHÔNG ĐƯỢC BẢO LƯU');
    },
  },
  {
    name: 'subscription-expiring',
    persona: 'expiring',
    path: '{buy}/info-detail',
    views: ['purchase/info-detail', 'legacy-purchase/home'],
    async walk({ app, page, see, visit }) {
      await see('detail', 'Gia hạn gói');
      await tap(page, 'Gia hạn gói');
      await see('renewal', 'Tổng tiền');
      await visit('{buy}/home');
      await see('home, due', 'Gói của Quý khách');
      await visit('/{operator}/{svc}');
      await see('older service, renewal', 'Gia hạn gói');
      await tap(page, /^Thanh toán/);
      await app.pay();
      await see('older service, paid', dialog(page, 'Đơn hàng hoàn tất!'));
    },
  },
  {
    ...detailOf('withdrawn', ''),
    async walk({ page, see }) {
      await see('detail', 'Gia hạn gói');
      await tap(page, 'Gia hạn gói');
      await see('renewal', 'ngừng cung cấp');
    },
  },
  {
    ...detailOf('not-activated', ''),
    async walk({ see, peek, visit }) {
      await see('detail', 'Trạng thái');
      await visit('{buy}/home-v2');
      await peek('purchase refused', 'Đăng ký ngay');
    },
  },
  detailOf('expired', 'Trạng thái'),
  detailOf('terminated', 'đã chấm dứt'),
  detailOf('active', 'Nâng cấp ứng dụng', '6.10.0'),
];
