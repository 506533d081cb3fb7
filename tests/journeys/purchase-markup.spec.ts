// Run without the CSP, which would otherwise hide a page that lets a server's markup through.
import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, press, tap } from './support/steps';

test.use({ bypassCSP: true });

const MARKUP =
  '"><img data-planted src="data:," onerror="window.planted=1"><a data-planted href="javascript:void 0">x</a>';
/** Text that steers the flow, and so must stay as it is for the later screens to be reached. */
const STEERING = /^(status_name|payment_status|paymentStatus)$/;

function plant(value) {
  for (const [key, inner] of Object.entries(value ?? {})) {
    if (typeof inner === 'object') plant(inner);
    else if (typeof inner === 'string' && !STEERING.test(key)) value[key] = inner + MARKUP;
  }
}

async function expectInert(page, where = page.locator('main')) {
  await expect(where).toContainText(MARKUP);
  await expect(page.locator('[data-planted], body img')).toHaveCount(0);
  expect(await page.evaluate('window.planted')).toBeUndefined();
}

const READS = [
  'get_info',
  'detail',
  'get_list_contracts',
  'check_contract',
  'get_list_services',
  'get_list_sa_services',
];
const PLACES = ['provinces', 'districts', 'wards', 'streets'].map((level) => `get_location_${level}`);

async function openPlanted(openApp, persona: string, path: string) {
  const app = await openApp({ persona, path: null });
  for (const name of [...READS, ...PLACES, 'get_order_code', 'order_history'])
    await app.api.rewrite(name, plant);
  await app.goto(path);
  return app;
}

test('markup in a subscription, its packages and its warning stays text', async ({ openApp, page }) => {
  await openPlanted(openApp, 'active', '{buy}/info-detail');
  await expectInert(page);
  await tap(page, 'Thay đổi gói');
  await tap(page, /^Gói dịch vụ:/);
  await expectInert(page, dialog(page));
  await press(page.getByRole('radio', { name: 'Safe Go 10 thiết bị' }));
  await tap(page, 'Xác nhận');
  await expectInert(page, dialog(page, 'Thông báo tài khoản'));
});

test('markup in a contract and its invoice stays text', async ({ openApp, page }) => {
  await openPlanted(openApp, 'contract', '{buy}/package-buy-more');
  await expectInert(page);
  await tap(page, 'Tiếp tục');
  await expect(button(page, /^Hóa đơn VAT/)).toBeVisible();
  await expectInert(page);
  await tap(page, /^Hóa đơn VAT/);
  await expect(page.getByText('Họ tên khách hàng')).toBeVisible();
  await expectInert(page);
});

test('markup in places, the result and the history stays text', async ({ openApp, page }) => {
  const app = await openPlanted(openApp, 'new', '{buy}/vat');
  await form.nameField(page).fill('Khách Mẫu Một');
  await form.fillAddress(page);
  await expectInert(page);
  await tap(page, 'Xác nhận');
  await expectInert(page, button(page, /^Khách Mẫu Một/));
  await tap(page, 'Xác nhận');
  await app.pay();
  await expectInert(page, form.successSheet(page));
  await tap(page, 'Theo dõi đơn hàng');
  await expectInert(page, form.orderCards(page));
});

test("a server's message keeps its formatting and loses all else", async ({ openApp, page }) => {
  const app = await openApp({ path: '{buy}/package' });
  const msg = `<b onclick="window.planted=1">Gói tạm ngưng</b>${MARKUP}<form><input></form><style>*{display:none}</style>`;
  await app.api.intercept('create_sa_order', (route) => route.fulfill({ json: { status: 0, msg } }));
  await tap(page, 'Xác nhận');
  await press(dialog(page).locator('b'));
  await expect(dialog(page).locator('img, a, form, input, style, [onclick]')).toHaveCount(0);
  expect(await page.evaluate('window.planted')).toBeUndefined();
});

test("a script in the status check's link is refused", async ({ openApp, page }) => {
  const app = await openApp({ persona: 'active', path: null });
  await app.api.rewrite('home', ({ detail }) => (detail.deeplink = 'javascript:window.planted=1'));
  await app.goto('{buy}/home');
  await tap(page, 'Sử dụng Safe Go');
  await expect(dialog(page)).toContainText('Liên kết không hợp lệ');
  expect(app.sent('callScreen')).toEqual([]);
});
