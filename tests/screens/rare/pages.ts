// The survey, the pages that a link opens, and the test pages.
import { dialog, tap } from '../../journeys/support/steps';
import type { Tour } from '../tour';
import { seeWith } from './steps';

const SIBLING = '/{operator}/{svc}-go';

/** A camera that films a plain wall. */
const FAKE_CAMERA = `navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  const stream = canvas.captureStream();
  Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 640, 480);
  return stream;
}; 0`;

export const rarePageTours: Tour[] = [
  {
    name: 'survey-rare',
    views: ['feedback/survey', 'feedback/form'],
    async walk(guide) {
      const { page, stubs, reach, see, visit } = guide;
      await seeWith(guide, 'survey, empty', `${SIBLING}/survey`, { questions: [] }, 'chưa có câu hỏi');
      await seeWith(
        guide,
        'advice form, closed',
        `${SIBLING}/form`,
        { register: 0 },
        'Liên hệ để được tư vấn',
      );
      await visit(`${SIBLING}/form`);
      await reach('Gửi đăng ký');
      await stubs.lengthen();
      await tap(page, 'Gửi đăng ký');
      await see('advice form, sent, longest text', 'Rất Dài');
    },
  },
  {
    name: 'slip-rare',
    attached: false,
    path: '/health',
    views: ['slip/slip', 'incident/incident'],
    async walk(guide) {
      const { page, server } = guide;
      await page.evaluate('print = () => {}');
      const link = await server.sandbox.link('slip');
      const bare = { list_of_gifts: [], note: '', total_deposit: 0, payment_method: 'COD', billCode: '' };
      await seeWith(guide, 'slip, barest', link, bare, 'Chưa có mã vận đơn');
      const warning = '<p><b>Hàng dễ vỡ</b></p><ul><li>Xin nhẹ tay.</li><li>Không để ướt.</li></ul>';
      await seeWith(
        guide,
        'slip, with a warning and no barcode',
        link,
        { warning, billCode: 'VĐ01' },
        'dễ vỡ',
      );
      const blank = { description: '', info_num_customer: null };
      await seeWith(
        guide,
        'incident, barest',
        await server.sandbox.link('incident'),
        blank,
        'Không có mô tả',
      );
      const closed = { status: 0, msg: '', detail: { reason: 'ALREADY_DECIDED' } };
      await guide.app.api.intercept('confirm_ticket', (route) => route.abort(), 1);
      for (const name of ['Đồng ý', 'Xác nhận']) await tap(page, name);
      await guide.reach('Thử lại');
      await guide.app.api.intercept('confirm_ticket', (route) => route.fulfill({ json: closed }), 1);
      await tap(page, 'Thử lại');
      await guide.see('incident, closed after a lost answer', 'đã được phản hồi');
    },
  },
  {
    name: 'test-pages-rare',
    views: ['developer/test', 'camera/camera'],
    async walk({ page, see, peek, visit }) {
      await visit('/test');
      await peek('shake game', /^Trò chơi/);
      await tap(page, 'Xin quyền');
      await see('mini-app permission', dialog(page));
      await tap(page, 'Cấp quyền');
      await tap(page, 'Đã hiểu');
      await page.evaluate(FAKE_CAMERA);
      await visit('/testcam');
      await see('camera', page.locator('footer button:enabled'));
    },
  },
];
