import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, countLoads, dialog, press, tap } from './support/steps';

const HISTORY_CHUNK = '**/assets/purchase.manage*';
const HISTORY = 'Bạn chưa có giao dịch nào';
const openHistory = (page) => press(page.getByRole('link', { name: 'Lịch sử đơn hàng' }));

const STALE_CHUNKS = {
  '404': { status: 404 },
  'an HTML page': { contentType: 'text/html', body: '<!doctype html><title>Telco</title>' },
};

for (const [answer, response] of Object.entries(STALE_CHUNKS)) {
  test(`a chunk that answers ${answer} after a deploy costs one reload`, async ({
    openApp,
    page,
    pageFaults,
  }) => {
    await page.route(HISTORY_CHUNK, (route) => route.fulfill(response));
    await openApp();
    await expect(button(page, 'Đăng ký ngay')).toBeVisible();
    const loads = countLoads(page);
    await openHistory(page);
    await expect(page.getByText(HISTORY)).toBeVisible();
    expect(loads()).toBe(1);
    // The browser itself reports HTML that it was given as a script.
    expect(pageFaults.splice(0).filter((fault) => !fault.includes("Unexpected token '<'"))).toEqual([]);
  });
}

test('a chunk that stays missing ends in an error with a retry, not in a loop', async ({ openApp, page }) => {
  await page.route(HISTORY_CHUNK, (route) => route.fulfill({ status: 404 }));
  const app = await openApp({ path: null });
  // A cache that gives home's HTML for history's address, so that the reload does not bring the code.
  const home = await page.request.get(app.url('{buy}/home'));
  await page.route(app.url('{buy}/history'), (route) => route.fulfill({ response: home }));
  const loads = countLoads(page);
  await app.goto('{buy}/history').catch(() => undefined);
  await expect(page.getByRole('heading', { name: 'Không thể hiển thị trang' })).toBeVisible();
  expect(loads()).toBe(2);
  await page.unroute(HISTORY_CHUNK);
  await tap(page, 'Thử lại');
  await expect(page.getByText(HISTORY)).toBeVisible();
});

test('a chunk that is wanted offline gives an error with a retry, and no reload', async ({
  openApp,
  page,
  context,
}) => {
  await page.addInitScript("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })");
  const app = await openApp({ path: null });
  await Promise.all([page.waitForResponse('**/v1/public/safe/home'), app.goto('{buy}/home')]);
  await context.setOffline(true);
  const loads = countLoads(page);
  await openHistory(page);
  await expect(page.getByRole('heading', { name: 'Không thể hiển thị trang' })).toBeVisible();
  await context.setOffline(false);
  await tap(page, 'Thử lại');
  await expect(page.getByText(HISTORY)).toBeVisible();
  expect(loads()).toBe(0);
});

const BACKS = { device: (app) => app.back(), browser: ({ page }) => page.evaluate('history.back()') };

for (const [whose, back] of Object.entries(BACKS)) {
  test(`the ${whose}'s back closes an open sheet and nothing else`, async ({ openApp, page }) => {
    const app = await openApp();
    await tap(page, 'Đăng ký ngay');
    await form.fillForm(page);
    const entries = await page.evaluate('history.length');
    for (const opener of [/^Gói dịch vụ:/, 'Điều khoản']) {
      await tap(page, opener);
      await expect(dialog(page)).toContainText('thiết bị');
      await back(app);
      await expect(dialog(page)).toHaveCount(0);
      await app.expectPath('{buy}/package');
    }
    await form.expectFormKept(page);
    expect(await page.evaluate('history.length')).toBe(entries);
    await back(app);
    await app.expectPath('{buy}/home');
  });
}

test('an unknown address shows the not-found page, with a way home', async ({ openApp, page }) => {
  const app = await openApp({ path: '{buy}/nowhere' });
  await expect(page.getByRole('heading', { name: 'Không tìm thấy trang' })).toBeVisible();
  await tap(page, 'Trở về trang chủ');
  expect(await app.nativeScreen('closed')).toMatchObject({ to: 'home' });
});

test('a deep link opens a route or a native screen, and never another site', async ({ openApp, page }) => {
  const app = await openApp({ path: '/deeplink?type_link=REDIRECT_ROUTE&name_link={buy}/history' });
  await expect(page.getByText(HISTORY)).toBeVisible();
  await app.goto('/deeplink?type_link=REDIRECT_LINK&name_link=//other.example');
  await expect(page.getByText('Liên kết không hợp lệ')).toBeVisible();
  await app.goto('/deeplink?type_link=NAVIGATE_SCREEN&name_link=CHAT');
  await app.nativeScreen('screen');
  expect(app.sent('callScreen')).toEqual([{ actionType: 'go_to_screen', dataAction: 'CHAT' }]);
});

test('telemetry reaches the server without a phone, an e-mail, a query or a token', async ({
  openApp,
  page,
  server,
}) => {
  const app = await openApp({ persona: 'active', path: '{buy}/home-v2' });
  await app.api.intercept('create_order', (route) => route.abort());
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
  const received = async () => JSON.stringify(await server.sandbox.telemetry(app.customer.customerId));
  await expect.poll(received).toContain('HTTP_0');
  await expect.poll(received).toContain('web/telco/safe-go-buy/package-v2/');
  for (const secret of [app.customer.phone, app.customer.token, '@', '?']) {
    expect(await received()).not.toContain(secret);
  }
});

for (const [version, spinner] of Object.entries({ '6.9.0': 'double', '7.4.9': 'dotted', '7.5.0': 'solid' })) {
  test(`app ${version} gets the ${spinner} spinner, under the same header`, async ({ openApp, page }) => {
    const app = await openApp({ version, path: null });
    await app.api.intercept('get_list_contracts', () => undefined);
    await app.goto('{buy}/home');
    await tap(page, 'Đăng ký ngay');
    await expect(page.locator('.spinner')).toHaveCSS('border-top-style', spinner);
    await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(69, 100, 237)');
  });
}

test('on a dead connection a lazy screen and the terms say so, and nothing reloads', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: '{buy}/package' });
  await expect(button(page, 'Xác nhận')).toBeEnabled();
  await page.route('**/*', (route) => route.abort());
  const loads = countLoads(page);
  await tap(page, 'Điều khoản');
  await expect(dialog(page)).toContainText('Mất kết nối Internet');
  await BACKS.device(app);
  await expect(dialog(page)).toHaveCount(0);

  await page.unroute('**/*');
  await app.goto('{buy}/home');
  await page.waitForLoadState('networkidle');
  await page.route(/\/assets\/|probe=/, (route) => route.abort());
  await tap(page, 'Khảo sát trải nghiệm');
  await expect(page.getByText('Mất kết nối Internet')).toBeVisible();
  await BACKS.device(app);
  await expect(button(page, 'Đăng ký ngay')).toBeVisible();
  expect([loads(), await page.evaluate(() => navigator.onLine)]).toEqual([1, true]);
});
