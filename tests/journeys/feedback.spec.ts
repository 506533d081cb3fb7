import { expect, test } from './support/fixtures';
import { button, dialog, press, tap, textbox } from './support/steps';

const BASE = '/{operator}/{svc}-go';

test('the form is checked, sent once though its answer is lost, and then closed', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: BASE });
  await tap(page, 'Đăng ký nhận tư vấn');
  await expect(textbox(page, 'Họ tên')).toHaveValue(app.customer.fullname);
  await textbox(page, 'Số điện thoại').fill('01646545327');
  await tap(page, 'Gửi đăng ký');
  await expect(page.getByRole('alert')).toHaveText('Số điện thoại chưa đúng định dạng');
  await textbox(page, 'Số điện thoại').fill('+84 912 345 678');
  await app.api.intercept('register', (route) => route.fetch().then(() => route.abort()), 1);
  await tap(page, 'Gửi đăng ký');
  await tap(page, 'Thử lại');
  await expect(page.getByRole('main')).toContainText(/đã được ghi nhận.*0912345678/);

  await page.reload();
  await tap(page, 'Về trang dịch vụ');
  await tap(page, 'Đăng ký nhận tư vấn');
  await expect(dialog(page)).toContainText('đã được ghi nhận');
});

test("the server's questions are answered once, and the answers outlive a fault", async ({
  openApp,
  page,
}) => {
  const app = await openApp({ persona: 'active' });
  await tap(page, 'Khảo sát trải nghiệm');
  await tap(page, 'Gửi khảo sát');
  await expect(page.getByRole('alert')).toHaveCount(2);
  await expect(page.getByRole('radio').first()).toBeFocused();
  await press(page.getByRole('radio', { name: 'Hài lòng', exact: true }));
  for (const name of ['Bảo vệ trẻ em', 'VPN', 'Diệt virus', 'VPN'])
    await press(page.getByRole('checkbox', { name }));
  await textbox(page, 'góp ý').fill('Dễ dùng');
  await app.api.intercept('customer-answers', (route) => route.fulfill({ status: 500 }), 1);
  await tap(page, 'Gửi khảo sát');
  await tap(page, 'Đóng');
  await page.reload();
  await tap(page, 'Gửi khảo sát');
  await expect(page.getByRole('status')).toContainText('đã được ghi nhận');
  expect(app.api.calls('customer-answers')[1].postDataJSON().list_data).toEqual([
    { question_id: 1, option_ids: [2], text: '' },
    { question_id: 2, option_ids: [1, 4], text: '' },
    { question_id: 3, option_ids: [], text: 'Dễ dùng' },
  ]);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('đã được ghi nhận');
});

test('opened directly, each obeys its flag, and a fault does not read as recorded', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ persona: 'surveyed', path: null });
  await app.api.intercept('home', (route) => route.abort(), 1);
  await app.goto(`${BASE}/form`);
  await expect(button(page, 'Thử lại')).toBeVisible();
  await expect(page.getByText('ghi nhận')).toHaveCount(0);
  await tap(page, 'Thử lại');
  await expect(page.getByRole('status')).toContainText('Thông tin đăng ký');
  await app.goto(`${BASE}/survey`);
  await expect(page.getByRole('status')).toContainText('Ý kiến đánh giá');
  await expect(button(page, /^Gửi/)).toHaveCount(0);
});
