import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { startRelay } from './support/relay';
import { contractIdOf } from './support/sign-in-reads';
import { button, dialog, passTimeUntil, tap } from './support/steps';

let relay;
test.beforeEach(async ({ server }) => void (relay = await startRelay(server.origin)));
test.afterEach(() => relay.close());

/** Opens a page whose scripts are still on their way. The returned function lets them arrive. */
async function openHalf(app, path = '{buy}/home') {
  const sendRest = relay.holdScripts();
  await app.page.goto(app.url(path).replace(/^http:\/\/[^/]+/, relay.origin), { waitUntil: 'commit' });
  return sendRest;
}

/** Home's summary is filled later, inside a box that must stay as it is. */
const boxes = (page) =>
  page
    .locator('#app *:not(.summary *)')
    .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));

test('taps before the script show as pressed, and the last is acted on once', async ({ openApp, page }) => {
  const app = await openApp({ path: null });
  const sendRest = await openHalf(app);
  await page.getByRole('link', { name: 'Lịch sử đơn hàng' }).click();
  await button(page, 'Đăng ký ngay').dblclick();
  await expect(page.locator('[data-pressed]')).toHaveText(['Đăng ký ngay']);
  await expect(page.locator('html[data-prerendered]')).toHaveCount(1);

  sendRest();
  await expect(form.plan(page, 12)).toBeVisible();
  expect(['get_list_contracts', 'get_list_sa_services'].map((name) => relay.calls(name).length)).toEqual([
    1, 1,
  ]);
  await app.back();
  await expect(button(page, 'Đăng ký ngay')).toBeEnabled();
});

for (const path of ['{buy}/home', '/{operator}/{svc}-go', '/{intro}']) {
  test(`nothing on ${path} moves or is replaced when the script takes over`, async ({ openApp, page }) => {
    const sendRest = await openHalf(await openApp({ path: null }), path);
    const main = await page.locator('footer button').last().elementHandle();
    const before = await boxes(page);
    sendRest();
    await page.waitForLoadState('networkidle');
    await expect(page.locator('html[data-prerendered]')).toHaveCount(0);
    expect(await boxes(page)).toEqual(before);
    expect(await main.evaluate((element) => element.isConnected)).toBe(true);
  });
}

test('after an early tap, a failed sign-in gets its one message', async ({ openApp, page }) => {
  const app = await openApp({ path: null });
  await app.api.intercept('auth', (route) => route.fulfill({ status: 503 }));
  const sendRest = await openHalf(app);
  await button(page, 'Đăng ký ngay').click();
  sendRest();
  await expect(dialog(page)).toContainText('Thử lại');
  await expect(dialog(page)).toHaveCount(1);
  expect(app.api.calls()).toHaveLength(1);
});

test('after an early tap with no host, the page says to open it in the app', async ({ openApp, page }) => {
  await page.clock.install();
  const sendRest = await openHalf(await openApp({ path: null, attached: false }));
  await button(page, 'Đăng ký ngay').click();
  sendRest();
  await passTimeUntil(page, () => page.getByRole('heading', { name: 'Mở trong ứng dụng Telco' }).isVisible());
  await expect(dialog(page)).toHaveCount(0);
});

test('once home has settled, the prices need no network', async ({ openApp, page, context }) => {
  await openApp();
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await tap(page, 'Đăng ký ngay');
  await expect(form.plan(page, 12)).toBeVisible();
});

test('a device that saves data fetches only what home shows before the tap', async ({ openApp, page }) => {
  await page.addInitScript(`Object.defineProperty(navigator, 'connection', { value: { saveData: true } })`);
  (await openHalf(await openApp({ path: null })))();
  await expect(page.getByText('Chỉ từ')).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect([
    relay.paths.filter((path) => path.includes('purchase.flow')),
    relay.calls('get_list_contracts'),
  ]).toEqual([[], []]);
  await tap(page, 'Đăng ký ngay');
  await expect(form.plan(page, 12)).toBeVisible();
});

for (const [path, events, text] of [
  ['{buy}/info-detail?objID=ID&navigationType=webBack', ['detail'], 'Số hợp đồng'],
  [
    '{buy}/package-v2?status=renewal&objID=ID&navigationType=webBack',
    ['check_contract', 'get_list_services', 'get_list_contracts'],
    '12 tháng',
  ],
  ['/{shop}', ['get-all'], 'Cà phê sữa đá'],
] as const) {
  test(`${path} asks for its data before its code has arrived, and once`, async ({
    openApp,
    page,
    server,
  }) => {
    const app = await openApp({ persona: 'expiring', path: null });
    const id = await contractIdOf(server, app.customer);
    const sendRest = await openHalf(app, path.replace('=ID', `=${id}`));
    const counts = () => events.map((event) => relay.calls(event).length);
    await expect.poll(counts).toEqual(events.map(() => 1));
    sendRest();
    await expect(page.getByText(text).first()).toBeVisible();
    expect(counts()).toEqual(events.map(() => 1));
  });
}
