import { dialog, press, tap } from '../../journeys/support/steps';
import type { Tour } from '../tour';
import { NO_ITEMS, refuseNext, seePartLoad, seeWith } from './steps';

export const rareCareTours: Tour[] = [
  {
    name: 'care-rare',
    views: ['care/blog', 'appointments/book', 'appointments/history'],
    async walk(guide) {
      const { app, page, stubs, reach, see, peek, close, visit } = guide;
      async function choose(field: string, index = 0) {
        await tap(page, new RegExp(`^${field}:`));
        await press(page.getByRole('radio').nth(index));
      }
      await seeWith(guide, 'articles, empty', '/blog/blog-content', NO_ITEMS, 'Chưa có bài viết');
      const content = 'Đoạn đầu của bài viết, không có định dạng.\nĐoạn thứ hai nói rằng 1 < 2.';
      await seeWith(guide, 'article, plain', '/blog/blog-content/wifi-manh-hon', { content }, 'Đoạn thứ hai');

      await seeWith(guide, 'booking, no services', '/datlich', { detail: [] }, 'chưa có dịch vụ');
      const stopLengthening = await stubs.lengthen();
      await visit('/datlich');
      await peek('services, longest text', /^Dịch vụ:/);
      stopLengthening();
      await visit('/datlich');
      await reach('Dịch vụ và thời gian');
      const stop = await stubs.replace({ detail: [] });
      await choose('Dịch vụ', 1);
      await see('booking, no free day', 'đã kín lịch');
      stop();
      await seePartLoad(guide, 'days', () => choose('Dịch vụ'));
      for (const field of ['Ngày hẹn', 'Giờ hẹn']) await choose(field);
      await refuseNext(guide, 'book', 'Khung giờ này không còn trống. Quý khách vui lòng chọn giờ khác.');
      await tap(page, 'Đặt lịch');
      await see('booking, refused', dialog(page));
      await close();

      await reach('08:00');
      await tap(page, 'Đặt lịch');
      await app.expectPath('/lichsu');
      await tap(page, 'Hủy lịch hẹn');
      await tap(page, 'Hủy lịch');
      await see('appointment, cancelled', 'Đã hủy');
      await app.api.rewrite('get_list', ({ detail }) => (detail.items[0].status = 'PAST'), 1);
      await visit('/lichsu');
      await see('appointment, past', 'Đã qua');
    },
  },
];
