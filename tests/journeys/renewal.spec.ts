import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, dialog, tap } from './support/steps';

test('a relative finds, renews and changes the package, and sees nothing of its payer', async ({
  openApp,
  ownServer,
}) => {
  const server = await ownServer();
  const relative = await server.sandbox.token({ persona: 'new', fresh: true });
  const payer = await openApp({ server, persona: 'contract', path: '{buy}/home-v2' });
  await tap(payer.page, 'Đăng ký ngay');
  await expect(form.emailField(payer.page)).toHaveValue(/@/);
  const address = await payer.page.locator('dt:text-is("Địa chỉ") + dd').innerText();
  await form.phoneField(payer.page).fill(relative.phone);
  await form.emailField(payer.page).fill(form.EMAIL);
  await tap(payer.page, 'Xác nhận');
  await payer.pay();
  await expect(form.successSheet(payer.page)).toBeVisible();

  const app = await openApp({ server, customer: relative, path: null });
  const { page } = app;
  const answers: Promise<string>[] = [];
  page.on(
    'response',
    (answer) => answer.url().includes('/api/') && answers.push(answer.text().catch(() => '')),
  );
  for (const home of ['home', 'home-v2']) {
    await app.goto(`{buy}/${home}`);
    await tap(page, 'Quản lý');
    await expect(page.getByText('Đang hoạt động')).toBeVisible();
  }
  await app.goto('{buy}/home');
  await tap(page, 'Đăng ký ngay');
  await form.phoneField(page).fill(relative.phone);
  await tap(page, 'Xác nhận');
  await tap(page, 'Quản lý gói');
  await tap(page, 'Thay đổi gói');
  await form.choosePackage(page, 10);
  await tap(page, 'Xác nhận');
  await tap(dialog(page, 'Thông báo tài khoản'), 'Tiếp tục');
  await app.pay();
  await form.trackOrder(app, '270.000đ');

  await server.sandbox.clock({ advanceDays: 86 });
  await app.goto('{buy}/home');
  await tap(page, 'Gia hạn');
  await expect(page.getByText('Gói đang dùng')).toBeVisible();
  const reminder = page.getByRole('link', { name: /sắp hết hạn.*270\.000đ/ });
  await expect(async () => {
    await app.goto('/santa/history');
    await expect(reminder).toBeVisible({ timeout: 1500 });
  }).toPass();
  await reminder.click();
  await expect(page.locator('dt:text-is("Số hợp đồng") + dd')).toHaveText(/^HD/);
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '270.000đ', 2);
  expect((await Promise.all(answers)).filter((text) => text.includes(address))).toEqual([]);
});

test.describe('the simulator', () => {
  test.use({ viewport: { width: 1280, height: 800 }, locale: 'en-GB' });

  test('shows a whole life: purchase, activation, reminder, auto-pay, lock and renewal', async ({
    page,
    ownServer,
  }) => {
    test.slow();
    const server = await ownServer();
    const phone = page.frameLocator('iframe');
    const outbox = page.getByRole('list', { name: 'Events and mail' });
    async function pass(...steps: number[]) {
      for (const days of steps) {
        const { offsetDays } = await server.sandbox.clock();
        await tap(page, days === 1 ? '+1 day' : `+${days} days`);
        await expect(page.getByText(`(+${offsetDays + days} d)`)).toBeVisible();
      }
    }
    const expectNews = (name: string, times = 1) =>
      expect(outbox.getByText(name, { exact: true })).toHaveCount(times, { timeout: 15_000 });
    async function openDetail() {
      await tap(page, 'Routes');
      await tap(page, '/telco/safe-go-buy/info-detail');
      await tap(page, 'Outbox');
    }

    await page.goto(server.origin);
    await tap(phone, 'Đăng ký ngay');
    await form.plan(phone, 1).click();
    await tap(phone, 'Xác nhận');
    await expect(page.getByRole('switch', { name: /Tự động gia hạn/ })).not.toBeChecked();
    await tap(page, 'Thanh toán');
    await tap(phone, 'Theo dõi đơn hàng');
    await openDetail();
    await expectNews('subscription.activated');

    await pass(7, 7, 1, 1);
    await expectNews('Gói dịch vụ sắp hết hạn');
    await tap(phone, /^Tự động gia hạn.*Đang tắt/);
    await page.getByRole('switch').click();
    await expectNews('Sắp tự động gia hạn');
    await page.getByRole('region', { name: 'Thanh toán tự động' }).getByRole('button').click();
    await expect(button(phone, /Đang bật · Thu .* từ ngày/)).toBeVisible();

    // In one step: a week that passed after the request would end the two days in which it is awaited.
    await pass(30);
    await tap(page, /^Collect /);
    await expectNews('subscription.renewed');
    await pass(7, 7);
    await expectNews('Sắp tự động gia hạn', 2);
    await pass(30);
    await tap(page, 'Fail to collect');
    await expectNews('Chưa tự động gia hạn được');

    await openDetail();
    await expect(phone.getByText('Hết hạn, tạm khóa')).toBeVisible();
    await tap(phone, 'Gia hạn gói');
    await tap(phone, 'Xác nhận');
    await tap(page, 'Thanh toán');
    await tap(phone, 'Theo dõi đơn hàng');
    await expectNews('subscription.renewed', 2);
    await openDetail();
    await expect(phone.getByText('Đang hoạt động')).toBeVisible();
  });
});
