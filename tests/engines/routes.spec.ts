// Reads the route table, so a new area is visited without a line here.
import { join } from 'node:path';
import { addressOf } from './support/addresses';
import { readRouteTable } from '../../tools/pages/route-table';
import { expect, test } from './support/fixtures';

const ERROR_SCREEN =
  /Không tìm thấy trang|Không thể hiển thị trang|Không tải được|Chưa (thể )?đăng nhập|Mở trong ứng dụng|Lỗi hệ thống|đã quá cũ/;

/** Whose data fills an area's screens. */
const PERSONAS = {
  collaborator: 'collaborator',
  commission: 'collaborator',

  feedback: 'new',
};

for (const { area, views, examples } of readRouteTable(join(import.meta.dirname, '../..'))) {
  test.describe(area, () => {
    test.use({ persona: PERSONAS[area] ?? 'history' });

    for (const [view, route] of Object.entries(views)) {
      test(`${view} shows, and fits the screen`, async ({ app, server }) => {
        await app.goto(await addressOf(examples?.[view] ?? route, server));
        // A preloaded page is a skeleton until its host speaks.
        await app.inspect(`${area}.${view}`, { loading: area === 'preload' });
        const text = await app.read('document.body.innerText');
        expect(text.trim()).not.toBe('');
        expect(text).not.toMatch(ERROR_SCREEN);

        if (await app.read('document.documentElement.scrollHeight > innerHeight * 1.25')) {
          await app.read('scrollTo(0, document.documentElement.scrollHeight)');
          await app.inspect(`${area}.${view}.end`);
        }
      });
    }
  });
}
