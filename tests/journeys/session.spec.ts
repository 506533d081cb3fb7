// Each journey breaks the session in one way while the package form is filled, and then taps Confirm.
import { expect, test as base } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, countLoads, dialog, passTimeUntil, tap } from './support/steps';
import { untilAnswered } from './support/under-way';

const test = base.extend({
  app: async ({ openApp, page }, use) => {
    await page.clock.install();
    const app = await openApp({ path: '{buy}/package' });
    await form.fillForm(page);
    // A call that is still under way would meet the broken session first.
    await untilAnswered(page);
    await use({ ...app, loads: countLoads(page) });
  },
});

const ORDER = 'create_sa_order';
const answering = (status: number, json: object) => (route) => route.fulfill({ status, json });

async function expectToCarryOn(app) {
  await app.pay();
  await expect(form.successSheet(app.page)).toContainText(form.EMAIL);
  await form.trackOrder(app, '275.000đ');
}

const RENEWED = {
  'the web token expires': [(app) => app.expire('web'), { refreshes: 1, renewals: 0 }],
  'the app token expires': [(app) => app.expire('app'), { refreshes: 0, renewals: 1 }],
  'both tokens expire': [(app) => Promise.all([app.expire('app'), app.expire('web')]), { renewals: 1 }],
  'the refresh token has expired too': [
    (app) => Promise.all([app.expire('web'), app.expire('refresh')]),
    { refreshes: 1, renewals: 0 },
  ],
  'a gateway says "Token hết hạn"': [
    (app) => app.api.intercept(ORDER, answering(200, { status: 0, msg: 'Token hết hạn' }), 1),
    { refreshes: 1 },
  ],
  'the web token is called invalid': [
    (app) => app.api.intercept(ORDER, answering(401, { error: { status: 1003 } }), 1),
    { refreshes: 1 },
  ],
  'the app hands over a new token unasked': [
    async (app) => {
      await app.expire('app');
      await app.host.account.renew();
      app.host.initServices();
      // Sign-in's, and the check of whose the new token is.
      await expect.poll(() => app.api.calls('get_info').length).toBe(2);
    },
    { renewals: 0 },
  ],
};

for (const [what, [breakIt, expected]] of Object.entries(RENEWED)) {
  test(`${what}: the customer notices nothing`, async ({ app, page }) => {
    await breakIt(app);
    await tap(page, 'Xác nhận');
    await expectToCarryOn(app);
    const seen = { refreshes: app.api.calls('refresh').length, renewals: app.sent('tokenExpire').length };
    expect({ ...seen, loads: app.loads() }).toMatchObject({ ...expected, loads: 0 });
  });
}

const expireAppWith = (faults: object) => (app) => (Object.assign(app.faults, faults), app.expire('app'));

const ENDED = {
  'the server refuses every new web token': [
    (app) => app.api.intercept(ORDER, answering(401, { status: 1001 })),
    'home',
  ],
  'the app gives the same dead token again': [expireAppWith({ token: 'stuck' }), 'previous'],
  'the app has no new token': [expireAppWith({ token: 'missing' }), 'previous'],
  'the app answers garbage': [expireAppWith({ replies: 'garbled' }), 'previous'],
};

for (const [what, [breakIt, to]] of Object.entries(ENDED)) {
  test(`${what}: one message, then back to the app`, async ({ app, page }) => {
    await breakIt(app);
    await tap(page, 'Xác nhận');
    await passTimeUntil(page, () => dialog(page).isVisible());
    await expect(dialog(page)).toContainText('Phiên đăng nhập đã hết hạn');
    await tap(page, 'Đóng');
    expect(await app.nativeScreen('closed')).toMatchObject({ to });
    await page.clock.runFor('02:00');
    await expect(dialog(page)).toHaveCount(0);
    expect(app.api.calls(ORDER).length).toBeLessThanOrEqual(2);
    expect([app.sent('tokenExpire').length, app.sent('paymentV2').length, app.loads()]).toEqual([1, 0, 0]);
  });
}

const FAULTS = {
  'the server cannot be reached': [(route) => route.abort(), 'sự cố hiển thị do lỗi từ máy chủ'],
  'the server never answers': [() => new Promise(() => {}), 'Ứng dụng không thể tải dữ liệu'],
  'a proxy answers 502': [
    (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }),
    'Lỗi hệ thống!',
  ],
};

for (const [what, [handle, message]] of Object.entries(FAULTS)) {
  test(`${what}: one message, and the form stays`, async ({ app, page }) => {
    await app.api.intercept(ORDER, handle, 1);
    await tap(page, 'Xác nhận');
    await passTimeUntil(page, () => dialog(page).isVisible(), message.includes('tải dữ liệu') ? 20_000 : 0);
    await expect(dialog(page)).toContainText(message);
    await tap(page, 'Đóng');
    await form.expectFormKept(page);
    expect(app.api.calls(ORDER)).toHaveLength(1);
    await tap(page, 'Xác nhận');
    await expectToCarryOn(app);
  });
}

test('the network goes away: one message, and a retry carries on', async ({ app, page, context }) => {
  await context.setOffline(true);
  await tap(page, 'Xác nhận');
  await expect(dialog(page)).toContainText('Mất kết nối Internet');
  await context.setOffline(false);
  await tap(page, 'Thử lại');
  await expectToCarryOn(app);
});

test('the refresh call is broken: one reload signs in anew, and the form is kept', async ({ app, page }) => {
  await app.expire('web');
  await app.api.intercept('refresh', answering(500, {}));
  await Promise.all([page.waitForEvent('load'), tap(page, 'Xác nhận')]);
  await form.expectFormKept(page);
  await tap(page, 'Xác nhận');
  await expectToCarryOn(app);
  expect([app.loads(), app.sent('clearCache').length]).toEqual([1, 1]);
});

test('the page reloads with a dead app token: it is renewed, and the form is kept', async ({ app, page }) => {
  await app.expire('app');
  await page.reload();
  await form.expectFormKept(page);
  await expect(button(page, 'Xác nhận')).toBeEnabled();
  expect([app.loads(), app.sent('tokenExpire').length]).toEqual([1, 1]);
});

test("another customer's token never shows the first one's form", async ({ app, page, server }) => {
  const other = await server.sandbox.token({ persona: 'new', fresh: true });
  const device = { ...app.host.account.device(), phone_nb: other.phone };
  Object.assign(app.host.answers, { getToken: () => other, deviceUserInfo: () => device });
  await page.reload();
  await expect(form.phoneField(page)).toHaveValue(other.phone);
  await expect(form.emailField(page)).toHaveValue('');
});
