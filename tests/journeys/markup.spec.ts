// The areas other than the purchase module. Run without the CSP, which would hide a page that lets markup through.
import { pictureFile } from '../screens/picture-file';
import { guideFor } from '../screens/tour';
import { expect, test as base } from './support/fixtures';
import { buyNow, followOrder, orderButton, payOnDelivery } from './support/shop-steps';
import { button, dialog, press, tap } from './support/steps';

const MARKUP =
  '"><img data-planted src="data:," onerror="window.planted=1"><a data-planted href="javascript:void 0">x</a>';
/** Text that steers a screen, and so must stay as it is for the rest to be drawn. */
const STEERING = /^(kind|type|order_id|merchant_id)$/;

const test = base.extend({
  /** Opens the app. Its `check` plants markup in every text of every answer from then on. */
  start: ({ openApp, server, page }, use) =>
    use(async (persona: string) => {
      const app = await openApp({ persona, path: '/contact' });
      const { stubs, visit, reach } = await guideFor(app, server, { onState: async () => undefined });
      await reach('Gọi tổng đài');
      async function expectInert(where = page.locator('main'), shown = MARKUP) {
        await expect(where, page.url()).toContainText(shown);
        await expect(page.locator('.skeleton')).toHaveCount(0);
        await expect(page.locator('[data-planted], [href^="javascript"]')).toHaveCount(0);
        expect(await page.evaluate('window.planted')).toBeUndefined();
      }
      async function check(paths: string[], alsoKept?: string) {
        const isKept = (key: string) => STEERING.test(key) || key === alsoKept;
        await stubs.rewrite((key, value) =>
          typeof value === 'string' && value && !isKept(key) ? value + MARKUP : value,
        );
        for (const path of paths) await visit(path).then(() => expectInert());
      }
      return { app, visit, check, expectInert };
    }),
});

test.use({ bypassCSP: true });

test('markup in products, a cart, promotions and orders stays text', async ({ start, page }) => {
  const { app, check, expectInert } = await start('shopper');
  await buyNow(app, 'ca-phe-sua');
  await payOnDelivery(page);
  await press(orderButton(page));
  const code = await followOrder(page);
  await buyNow(app, 'tra-sua');
  await check(['/{shop}/cart'], 'id');
  await tap(page, 'Mã ưu đãi');
  await expectInert(dialog(page));
  await check(['/{shop}', '/{shop}/product/ca-phe-sua', '/{shop}/history', `/{shop}/history/${code}`]);
});

test('markup in earnings, photos, articles, the survey and the older module stays text', async ({
  start,
  page,
}) => {
  const { visit, check, expectInert } = await start('collaborator');
  await visit('/ctv?tab=photos');
  await page.getByLabel('Chọn ảnh').setInputFiles(pictureFile());
  await tap(page, 'Tải lên 1 ảnh');
  await button(page, /KB$/).waitFor();
  await check([
    ...['wallet', 'referrals', 'offers', 'vouchers'].map((tab) => `/commission?tab=${tab}`),
    '/ctv',
    '/ctv?tab=reports',
    '/blog/blog-content',
    '/blog/blog-content/wifi-manh-hon',
    '/{operator}/{svc}-go/survey',
    '/{operator}/{svc}',
  ]);
  // The photo's id must be its own for the server to give the token, which then carries the markup.
  await check(['/ctv?tab=photos'], 'id');
  await tap(page, /KB$/);
  await expectInert(dialog(page));
});

test("markup in the developer page's answers stays text", async ({ start, page }) => {
  const { visit, check, expectInert } = await start('new');
  await visit('/test');
  await page.locator('input').setInputFiles(pictureFile());
  await check([]);
  async function expectInertAnswer(action: string, shown?: string) {
    await tap(page, action);
    await expectInert(dialog(page), shown);
    await page.keyboard.press('Escape');
  }
  await expectInertAnswer('Tải ảnh lên');
  // Without an OCR program the server refuses. A refusal may hold formatting, so it is sanitised rather than escaped.
  await expectInertAnswer('Đọc chữ', 'OCR_COMMAND.">x');
  await page.route('**/ocr_get_info_from_image', (route) =>
    route.fulfill({ json: { status: 1, msg: '', detail: { text: MARKUP } } }),
  );
  await expectInertAnswer('Đọc chữ');
});

test('markup in appointments, notifications, a registration, a slip and an incident stays text', async ({
  start,
  page,
  server,
}) => {
  const { app, visit, check, expectInert } = await start('surveyed');
  await page.evaluate('print = () => {}');
  await visit('/datlich');
  for (const field of ['Dịch vụ', 'Ngày hẹn', 'Giờ hẹn']) {
    await tap(page, new RegExp(`^${field}:`));
    await press(page.getByRole('radio').first());
  }
  await tap(page, 'Đặt lịch');
  await app.expectPath('/lichsu');
  const links = [await server.sandbox.link('slip'), await server.sandbox.link('incident')];
  await check(['/lichsu', '/santa/history', '/{operator}/{svc}-go/form', ...links]);
  await visit('/datlich');
  await tap(page, /^Dịch vụ:/);
  await expectInert(dialog(page));
});
