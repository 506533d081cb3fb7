import { expect, test as base } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, passTimeUntil, tap } from './support/steps';

const PRICE = '275.000đ';

/** `confirm` opens the package screen, fills it and taps Confirm. */
const test = base.extend({
  confirm: ({ openApp, page }, use) =>
    use(async (options = {}, prepare?) => {
      await page.clock.install();
      const app = await openApp({ path: '{buy}/package', ...options });
      await form.fillForm(page);
      await prepare?.(app);
      await tap(page, 'Xác nhận');
      return app;
    }),
});

test('a bank that confirms after 10 s: "do not pay again", then success', async ({ confirm, page }) => {
  const app = await confirm();
  const bankConfirms = await app.payLate();
  // The checks are 3 s apart, so the fifth is the first after ten seconds.
  await passTimeUntil(page, () => app.api.calls('get_order_code').length >= 4);
  await expect(dialog(page, 'Đang xử lý')).toContainText('không thanh toán lại');
  await bankConfirms();
  await passTimeUntil(page, () => form.successSheet(page).isVisible());
  await form.trackOrder(app, PRICE);
});

test('a bank that takes minutes: checking stops, and Confirm cannot pay again', async ({ confirm, page }) => {
  const app = await confirm();
  const bankConfirms = await app.payLate();
  await passTimeUntil(page, () => page.getByText('Ngân hàng chưa xác nhận.').isVisible(), 3_000);
  await app.back();
  await tap(page, 'Xác nhận');
  await expect(dialog(page, 'Đang xử lý')).toBeVisible();
  await bankConfirms();
  await passTimeUntil(page, () => form.successSheet(page).isVisible());
  await form.trackOrder(app, PRICE);
  expect(app.sent('paymentV2')).toHaveLength(1);
});

test('a success that only the app claims is not shown', async ({ confirm, page }) => {
  const app = await confirm();
  await app.finishPayment({ report: 'success', bank: { outcome: 'FAIL' } });
  await expect(dialog(page)).toContainText('Thanh toán không thành công');
  await tap(page, 'Đóng');
  await app.expectPath('{buy}/home');
});

for (const version of ['7.2.0', '9.1.0']) {
  test(`a reload in mid-payment still ends in one paid order, in app ${version}`, async ({
    confirm,
    page,
  }) => {
    const app = await confirm({ version });
    await app.nativeScreen('payment');
    await page.reload();
    await expect(dialog(page, 'Đang xử lý')).toBeVisible();
    await app.pay();
    await form.trackOrder(app, PRICE);
  });

  test(`cancelling, leaving and failing keep the form usable, in app ${version}`, async ({
    confirm,
    page,
  }) => {
    const app = await confirm({ version });
    const orders = [];
    for (const end of [app.cancelPayment, app.leavePayment, app.failPayment]) {
      orders.push((await end()).orderId);
      await passTimeUntil(page, () => dialog(page).isHidden());
      await form.expectFormKept(page);
      await tap(page, 'Xác nhận');
      // From the second on, one attempt has no result.
      if (orders.length > 1) await tap(page, 'Vẫn đặt đơn này');
    }
    orders.push((await app.pay()).orderId);
    // An unpaid order is offered again; only a failed one is replaced.
    expect(orders.map((id) => id === orders[0])).toEqual([true, true, true, false]);
    await form.trackOrder(app, PRICE, 2);
  });
}

test('a payment whose result is lost is found on coming back', async ({ confirm, page }) => {
  const app = await confirm();
  await app.finishPayment({ bank: { outcome: 'SUCCESS' } });
  await passTimeUntil(page, () => form.successSheet(page).isVisible());
  await form.trackOrder(app, PRICE);
});

test('a payment that outlives its web view is shown when the module next opens', async ({
  confirm,
  openApp,
  page,
}) => {
  const app = await confirm();
  await app.nativeScreen('payment');
  await page.close();
  await app.pay();
  await form.trackOrder(await openApp({ customer: app.customer }), PRICE);
});

test("twenty minutes in the bank's app lose nothing, though the web token expires", async ({
  confirm,
  page,
}) => {
  const app = await confirm();
  await app.nativeScreen('payment');
  await page.clock.fastForward('20:00');
  await app.expire('web');
  await app.pay();
  await form.trackOrder(app, PRICE);
});

test('an order whose answer is lost is retried under its key, and made once', async ({ confirm, page }) => {
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  const app = await confirm({}, ({ api }) => api.intercept('create_sa_order', loseAnswer, 1));
  await expect(button(page, 'Thử lại')).toBeVisible();
  await page.clock.fastForward('02:00');
  expect(app.api.calls('create_sa_order')).toHaveLength(1);
  await tap(page, 'Thử lại');
  await app.pay();
  await form.trackOrder(app, PRICE);
  const keys = app.api.calls('create_sa_order').map((request) => request.headers()['idempotency-key']);
  expect(keys).toEqual([expect.stringMatching(/\w/), keys[0]]);
});

test('five quick taps and a host that repeats itself make one order and one sheet', async ({
  openApp,
  page,
}) => {
  await page.clock.install();
  const app = await openApp({ version: '8.0.0', path: '{buy}/package', faults: { replies: 'repetitive' } });
  await button(page, 'Xác nhận').evaluate((confirm: HTMLElement) => {
    for (let taps = 0; taps < 5; taps++) confirm.click();
  });
  await app.pay();
  await form.trackOrder(app, '150.000đ');
  const results = () =>
    app.host.log.value.filter(({ from, name }) => from === 'host' && name === 'paymentV2');
  await expect.poll(results).toHaveLength(3);
  await page.clock.runFor(5_000);
  await expect(dialog(page)).toHaveCount(0);
  expect(app.sent('paymentV2')).toHaveLength(1);
});
