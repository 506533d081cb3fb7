import { watchApi } from './support/api';
import { expect, test } from './support/fixtures';
import { button, dialog, tap, textbox } from './support/steps';

const AGREED = 'Quý khách đã đồng ý với sự cố này.';
const EXPIRED = 'Đường dẫn đã hết hạn hoặc đã được xác nhận!';

test('all four routes show the incident; agreeing on a desktop closes the link', async ({ page, server }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const api = watchApi(page);
  const link = await server.sandbox.link('incident');
  const [, id, query] = /incident\/(\w+)(.*)/.exec(link)!;
  for (const path of ['/incident', '/incident-confirm', '/incident-confirm/other', `/incident/${id}`]) {
    await page.goto(path + query);
    await expect(page.getByRole('main')).toContainText(new RegExp(`${id}.*đứt cáp.*100 đến 500.*thi công`));
    await expect(page).toHaveURL(path);
  }
  await tap(page, 'Đồng ý');
  await tap(page, 'Huỷ');
  await tap(page, 'Đồng ý');
  await expect(dialog(page)).toContainText('Quý khách có chắc chắn muốn đồng ý với sự cố này?');
  await tap(page, 'Xác nhận');
  await expect(page.getByRole('main')).toContainText(AGREED);
  expect(api.data('confirm_ticket')).toEqual([{ incident_id: id, state_code: 'CONFIRM_INCIDENT', note: '' }]);

  await page.goto(link);
  await expect(dialog(page)).toContainText(EXPIRED);
});

test("a lost answer is recovered, and the page then leaves for the operator's exit", async ({
  page,
  server,
}) => {
  await page.route('**/incident/SC*', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('"incidentExit":""', '"incidentExit":"/health"');
    await route.fulfill({ response, body });
  });
  await watchApi(page).intercept('confirm_ticket', (route) => route.fetch().then(() => route.abort()), 1);
  await page.goto(await server.sandbox.link('incident'));
  for (const name of ['Đồng ý', 'Xác nhận', 'Thử lại']) await tap(page, name);
  await expect(page.getByRole('main')).toContainText(AGREED);
  await expect(page).toHaveURL('/health');
});

test('a rejection needs a reason, which outlives a network fault and a reload', async ({ page, server }) => {
  const api = watchApi(page);
  const typed = ' Sai số liệu: <b>#2</b>\nXem lại ';
  const reason = textbox(page, 'Nhập lý do từ chối');
  await api.intercept('get_detail_ticket', (route) => route.abort(), 1);
  await page.goto(await server.sandbox.link('incident'));
  await tap(page, 'Tải lại');
  await tap(page, 'Từ chối');
  await tap(page, 'Quay lại');
  await expect(reason).toHaveCount(0);
  await tap(page, 'Từ chối');
  await reason.fill('  ');
  await tap(page, 'Xác nhận từ chối');
  await expect(page.getByRole('alert')).toHaveText('Vui lòng nhập lý do từ chối');

  await reason.fill(typed);
  await api.intercept('confirm_ticket', (route) => route.abort(), 1);
  await tap(page, 'Xác nhận từ chối');
  await tap(page, 'Xác nhận');
  await expect(button(page, 'Thử lại')).toBeVisible();
  await expect(dialog(page)).not.toContainText('hết hạn');
  await tap(page, 'Đóng');
  await expect(reason).toHaveValue(typed);
  await page.reload();
  await tap(page, 'Xác nhận từ chối');
  await tap(page, 'Xác nhận');
  await expect(page.getByRole('main')).toContainText(/đã từ chối sự cố này.*Sai số liệu/);
  expect(api.data('confirm_ticket')[1]).toMatchObject({ state_code: 'REJECT_INCIDENT', note: typed });
});

test('the second of two people is told that it is decided', async ({ page, context, server }) => {
  const link = await server.sandbox.link('incident');
  const other = await context.newPage();
  for (const each of [page, other]) {
    await each.goto(link);
    await tap(each, 'Đồng ý');
  }
  await tap(other, 'Xác nhận');
  await expect(other.getByRole('main')).toContainText(AGREED);
  await tap(page, 'Xác nhận');
  await expect(dialog(page)).toContainText(EXPIRED);
});

test('a token with no incident is a bad link', async ({ page, server }) => {
  const api = watchApi(page);
  for (const query of ['', '?token=junk', `?${(await server.sandbox.link('slip')).split('?')[1]}`]) {
    await page.goto(`/incident${query}`);
    await expect(page.getByRole('heading', { name: 'Đường dẫn không hợp lệ' })).toBeVisible();
  }
  expect(api.calls('get_detail_ticket')).toEqual([]);
});
