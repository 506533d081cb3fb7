// The pages that a link with a token opens, outside the app.
import { dialog, tap } from '../../journeys/support/steps';
import type { Tour } from '../tour';

const outside = { attached: false, path: '/health' };

export const linkTours: Tour[] = [
  {
    name: 'slip',
    ...outside,
    views: ['slip/slip'],
    async walk({ page, server, stubs, see, seeLongest, seeWaiting, close, visit }) {
      await page.evaluate('print = () => {}');
      const link = await server.sandbox.link('slip');
      await stubs.fail();
      await visit(link);
      await see('slip, error', dialog(page));
      await close();
      await see('slip, error closed', 'Không mở được');
      const release = await stubs.hold();
      await tap(page, 'Thử lại');
      await seeWaiting('slip, loading');
      await release();
      await see('slip', 'In phiếu');
      await seeLongest('slip', link);
      await visit('/billing?token=expired');
      await see('slip, dead link', dialog(page));
      await close();
      await see('slip, dead link closed', 'không còn hiệu lực');
    },
  },
  {
    name: 'incident',
    ...outside,
    views: ['incident/incident', 'incident/confirm'],
    async walk({ page, server, see, seeAll, peek, close, visit }) {
      await visit('/incident-confirm');
      await see('bad link', 'Đường dẫn không hợp lệ');
      const link = await server.sandbox.link('incident');
      await seeAll('incident', link, 'Thông tin sự cố');
      await peek('agree', 'Đồng ý');
      await tap(page, 'Từ chối');
      await tap(page, 'Xác nhận từ chối');
      await see('reject, form errors', page.getByRole('alert'));
      await page.getByRole('textbox').fill('Số khách hàng chưa đúng');
      await tap(page, 'Xác nhận từ chối');
      await see('reject', dialog(page));
      await tap(page, 'Xác nhận');
      await see('recorded', 'Đã ghi nhận');
      await visit(link);
      await see('link used', 'đã hết hạn');
      await close();
      await see('link used, closed', 'đã bị từ chối');
    },
  },
];
