import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { launchOptions } from '../../tools/browser.mjs';
import { watchApi } from './support/api';
import { expect, test } from './support/fixtures';
import { asLabel, hasColour, printedPages, printedPicture, scan } from './support/paper';
import { button, dialog, tap } from './support/steps';

const A5 = [148, 210];
const launch = launchOptions();
// A label printer's 203 dots an inch. A screen's coloured text fringes would read as colour.
test.use({
  deviceScaleFactor: 203 / 96,
  launchOptions: { ...launch, args: [...launch.args, '--disable-lcd-text'] },
});

// As in most web views, print does nothing. It notes whether the barcode was there.
test.beforeEach(({ page }) =>
  page.addInitScript(
    `prints = []; print = () => void prints.push(!!document.querySelector('svg[role=img] path'))`,
  ),
);
const expectPrints = (page: Page, prints: boolean[]) =>
  expect.poll(() => page.evaluate('prints')).toEqual(prints);

test('the fullest slip prints on one A5 page, in black and white, and scans', async ({ page, server }) => {
  await page.goto(await server.sandbox.link('slip'));
  await expectPrints(page, [true]);
  await expect(page).toHaveURL('/billing/DHMAU00000001');
  for (const text of [
    /DHMAU00000001.*HN-01-A2.*VD2400000001/,
    /Sản phẩm \(8\)SP001 - Bộ phát Wi-Fi 6 hai băng tần \(2\).*\.\.\. và 2 sản phẩm khác/,
    /Quà tặng kèmTúi vải \(1\).*\.\.\. và 1 quà tặng khác/,
    /Khách Mẫu Một0900000001Số 1.*Ghi chú: Giao/,
    /4\.530\.000đ.*30\.000đ.*4\.560\.000đ.*500\.000đ.*4\.060\.000đ/,
    /QUAY VIDEO.*đồng kiểm.*24 giờ.*1900 0000, nhánh 1/,
  ])
    await expect(page.getByRole('article')).toContainText(text);
  await expect(page.locator('figcaption')).toHaveCSS('font-size', '20px');

  expect(await printedPages(page)).toEqual([A5]);
  const picture = await printedPicture(page);
  expect([scan(picture), hasColour(picture)]).toEqual(['VD2400000001', false]);

  await tap(page, 'In phiếu');
  await expectPrints(page, [true, true]);
  await page.reload();
  await expect(page.getByRole('article')).toContainText('VD2400000001');
});

test('long texts shrink to one page, and a code with small letters scans unaltered', async ({
  page,
  server,
}) => {
  const long = 'Một dòng chữ rất dài '.repeat(12);
  await watchApi(page).rewrite('printing-order', ({ detail }) => {
    for (const product of detail.list_of_products) product.product_name = long;
    for (const gift of detail.list_of_gifts) gift.gift_name = long;
    const warning = `<p><b>Dễ vỡ</b> ${long}</p>`.repeat(3);
    Object.assign(detail, { billCode: 'Ab12', note: long, order_address: 'X'.repeat(256), warning });
  });
  await page.goto(await server.sandbox.link('slip'));
  await expectPrints(page, [true]);
  await expect(page.locator('b', { hasText: 'Dễ vỡ' })).toHaveCount(3);
  expect(await printedPages(page)).toEqual([A5]);
  expect(scan(await printedPicture(page))).toBe('Ab12');
});

test('every code that gets a barcode scans from a label, and a longer one is printed as text', async ({
  page,
  server,
}) => {
  const codeOf = (length: number) => 'VD-2400a81Zq'.repeat(4).slice(0, length);
  let billCode = '';
  await watchApi(page).rewrite('printing-order', ({ detail }) => void Object.assign(detail, { billCode }));
  const link = await server.sandbox.link('slip');
  for (const length of [24, 25, 40, 48]) {
    billCode = codeOf(length);
    await page.goto(link);
    await expectPrints(page, [length <= 40]);
    await expect(page.locator('figcaption')).toHaveText(billCode);
    if (length <= 40) expect(scan(asLabel(await printedPicture(page)))).toBe(billCode);
  }
});

test('the barcode scans from the screen under a forced dark mode', async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.goto(await server.sandbox.link('slip'));
  await expectPrints(page, [true]);
  const picture = PNG.sync.read(await page.screenshot());
  const pageGround = picture.data[(picture.height >> 1) * picture.width * 4];
  expect([pageGround < 64, scan(picture)]).toEqual([true, 'VD2400000001']);
});

test('a missing or false token, and a lost connection, each get the dialog', async ({ page, server }) => {
  async function expectFailure(url: string, text = 'kiểm tra lại đường dẫn hoặc liên hệ Telco') {
    await page.goto(url);
    await expect(dialog(page, 'Thông báo')).toContainText(text);
    await tap(page, 'Đóng');
    await expect(button(page, 'In phiếu')).toHaveCount(0);
  }
  await expectFailure('/billing');
  await expectFailure('/billing/X?token=a.b.c');
  await watchApi(page).intercept('printing-order', (route) => route.abort(), 1);
  await expectFailure(await server.sandbox.link('slip'), 'Mất kết nối Internet');
  await tap(page, 'Thử lại');
  await expectPrints(page, [true]);
});
