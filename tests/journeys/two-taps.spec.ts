import { setTextSize } from '../screens/text-size';
import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, tap } from './support/steps';

/** Whole, and not behind the bottom bar, without any scrolling. */
async function expectChoiceInSight(page, action = '') {
  await expect(page.getByRole('contentinfo')).toContainText(`150.000đ${action}Safe Go 5 thiết bị · 3 tháng`);
  await expect(form.plan(page, 3)).toBeChecked();
  const [last, bar] = await Promise.all(
    [form.plan(page, 12), page.getByRole('contentinfo')].map((it) => it.boundingBox()),
  );
  expect(last.y + last.height).toBeLessThanOrEqual(bar.y);
}

test('a customer with no contract reaches the payment in two taps, having seen what it buys', async ({
  openApp,
  page,
}) => {
  const app = await openApp();
  await expect(page.getByText('20.000đ/tháng')).toBeInViewport();
  await tap(page, 'Đăng ký ngay');
  await expectChoiceInSight(page);
  await tap(page, 'Xác nhận');
  await app.pay();
  await tap(page, 'Cài đặt ngay');
  await expect(page.getByRole('button', { name: 'Android', pressed: true })).toBeVisible();
  await app.back();
  await expect(page.getByText('Gói của Quý khách')).toBeVisible();
});

test('a customer who is due renews in two taps', async ({ openApp, page }) => {
  const app = await openApp({ persona: 'expiring' });
  await expect(page.getByText(/^Hết hạn \d/)).toBeInViewport();
  await tap(page, 'Gia hạn');
  await expectChoiceInSight(page, 'Gia hạn ');
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '150.000đ', 2);
  expect(app.api.data('create_order')).toMatchObject([{ order_type: 3 }]);
  await app.goto('{buy}/home');
  await expect(page.getByText('Gói của Quý khách')).toBeVisible();
  await expect(page.getByText('Gia hạn')).toBeHidden();
});

for (const percent of [100, 200]) {
  test(`nothing on home moves when 'Gia hạn' arrives, at ${percent}% text`, async ({ openApp, page }) => {
    const app = await openApp({ persona: 'expiring', path: null });
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    await app.api.intercept('detail', (route) => held.then(() => route.fallback()));
    await page.setViewportSize({ width: 320, height: 568 });
    await app.goto('{buy}/home');
    await setTextSize(page, percent);
    const places = () =>
      Promise.all(['Xem chi tiết', 'Quản lý'].map((name) => button(page, name).boundingBox()));
    await expect.poll(() => app.api.calls('detail').length).toBeGreaterThan(0);
    const before = await places();
    answer();
    await expect(button(page, 'Gia hạn')).toBeVisible();
    expect(await places()).toEqual(before);
  });
}
