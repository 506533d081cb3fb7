import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, countLoads, dialog, passTimeUntil, press, tap } from './support/steps';

async function freezeClock(page) {
  await page.clock.install({ time: Date.now() - 60_000 });
  await page.clock.pauseAt(Date.now());
}

/** The events that had a request of their own, and so did not come with sign-in. */
const ownCalls = (app, pattern: RegExp) =>
  app.api
    .calls()
    .map((request) => request.postDataJSON()?.type_request)
    .filter((event) => pattern.test(event));

test('messages wait for a host that appears a second late', async ({ openApp, page }) => {
  await freezeClock(page);
  const app = await openApp({ attached: false });
  await page.clock.runFor(1_000);
  await button(page, 'Đăng ký ngay').click();
  await app.attachHost();
  await page.clock.resume();
  await expect(form.plan(page, 12)).toBeVisible();
  expect(app.sent('getToken')).toHaveLength(1);
});

for (const [api, asked] of [
  ['our server', []],
  ['an API that ignores `reads`', ['get_list_contracts', 'get_list_sa_services']],
] as const) {
  test(`against ${api}, prices take ${asked.length} calls of their own, and are not stored`, async ({
    openApp,
    page,
  }) => {
    const app = await openApp({ path: null });
    if (asked.length) await app.api.rewrite('auth', (answer) => delete answer.answers);
    await app.goto('{buy}/home');
    await tap(page, 'Đăng ký ngay');
    await expect(form.plan(page, 12)).toBeVisible();
    expect(ownCalls(app, /^get_list/).sort()).toEqual(asked);
    expect(await page.evaluate('JSON.stringify([sessionStorage, localStorage])')).not.toContain('PriceVAT');
  });
}

test('the subscription comes with sign-in, once the app has told its version', async ({ openApp, page }) => {
  await freezeClock(page);
  const app = await openApp({ persona: 'active', path: '{buy}/info-detail' });
  await expect.poll(() => app.api.calls('auth').length).toBe(1);
  await page.clock.resume();
  await expect(page.getByText('Số hợp đồng')).toBeVisible();
  expect(ownCalls(app, /^detail$/)).toEqual([]);
});

test('an app that keeps its version back holds up sign-in for a moment only', async ({
  openApp,
  page,
  server,
}) => {
  await freezeClock(page);
  const app = await openApp({ persona: 'active', path: null });
  await page.addInitScript((name) => {
    const host = window[name];
    window[name] = { postMessage: (text) => /userInfo/i.test(text) || host.postMessage(text) };
  }, server.settings.bridge.android);
  await app.goto('{buy}/info-detail');
  await expect.poll(() => app.host.log.value.some(({ from }) => from !== 'page')).toBe(true);
  await page.clock.runFor(500);
  await expect.poll(() => app.api.calls('auth').length).toBe(1);
  expect([app.sent('deviceUserInfo'), app.api.calls('auth')[0].postDataJSON().reads]).toEqual([[], ['']]);
});

test('with no host, the page says to open it in the app, and calls nothing', async ({ openApp, page }) => {
  await page.clock.install();
  const loads = countLoads(page);
  const app = await openApp({ attached: false });
  await passTimeUntil(page, () => page.getByRole('heading', { name: 'Mở trong ứng dụng Telco' }).isVisible());
  await page.clock.runFor('01:00');
  expect([loads(), app.api.calls().length]).toEqual([1, 0]);
});

for (const faults of [{ replies: 'silent' }, { replies: 'garbled' }, { token: 'missing' }] as const) {
  test(`a host with ${JSON.stringify(faults)} gets one message, and closing it leaves`, async ({
    openApp,
    page,
  }) => {
    await page.clock.install();
    const loads = countLoads(page);
    const app = await openApp({ faults });
    await passTimeUntil(page, () => dialog(page).isVisible());
    await page.clock.runFor('01:00');
    await expect(dialog(page)).toContainText('Chưa thể đăng nhập');
    expect([loads(), app.sent('backToPreviousScreen').length]).toEqual([1, 0]);
    await tap(page, 'Đóng');
    await expect.poll(() => app.sent('backToPreviousScreen').length).toBe(1);
  });
}

test('a host that keeps giving a dead token is asked three times, and no more', async ({ openApp, page }) => {
  const app = await openApp({ path: null, faults: { token: 'stuck' } });
  await app.expire('app');
  const loads = countLoads(page);
  await app.goto('{buy}/home');
  await tap(page, 'Đóng');
  expect(await app.nativeScreen('closed')).toMatchObject({ to: 'previous' });
  expect([loads(), app.sent('tokenExpire').length]).toEqual([1, 3]);
});

for (const [version, platform] of [
  ['7.2.0', 'android'],
  ['9.1.0', 'flutter'],
] as const) {
  test(`a preloaded page in app ${version} is silent, then needs no more code`, async ({ openApp, page }) => {
    await page.clock.install();
    const app = await openApp({ version, platform, path: '/preload' });
    await page.waitForLoadState('networkidle');
    await page.clock.runFor('01:00');
    expect([app.api.calls(), app.host.log.value]).toEqual([[], []]);

    await page.route('**/assets/**', (route) => route.abort());
    const loads = countLoads(page);
    app.host.initServices(new URL(app.url('{buy}/home')).pathname);
    await tap(page, 'Đăng ký ngay');
    await tap(page, 'Xác nhận');
    await app.pay();
    await form.trackOrder(app, '150.000đ');
    expect(loads()).toBe(0);
  });
}

for (const [state, getter] of [
  ['null', 'return null'],
  ['forbidden', 'throw new DOMException("Access is denied", "SecurityError")'],
  [
    'full',
    'return { getItem: () => null, removeItem() {}, setItem() { throw new Error("QuotaExceededError"); } }',
  ],
]) {
  test(`a whole purchase works when storage is ${state}`, async ({ openApp, page }) => {
    await page.addInitScript(`for (const name of ['sessionStorage', 'localStorage'])
      Object.defineProperty(window, name, { get() { ${getter}; } })`);
    const app = await openApp();
    await tap(page, 'Đăng ký ngay');
    await form.fillForm(page);
    await press(page.getByRole('checkbox'));
    await app.expectPath('{buy}/vat');
    await app.back();
    await form.expectFormKept(page);
    await app.expire('web');
    await tap(page, 'Xác nhận');
    await app.pay();
    await form.trackOrder(app, '275.000đ');
  });
}
