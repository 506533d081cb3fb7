import { expect, test, vi } from 'vitest';
import { httpError, inTurn, ok, refused, silence, unreachable } from '../../support/fake-api';
import { jwt } from '../../support/fake-host';
import { address, dialogText, front, openPage, pass, tap, type } from '../../support/open-page';

const open = (answers, claims: object = { incident_id: 7 }) =>
  openPage({ path: `/incident?token=${jwt(claims)}`, answers });

async function shown() {
  await pass(200);
  return document.querySelector('main').textContent + dialogText();
}

test.each([
  ['a refusal', refused('closed'), /hết hạn hoặc đã được xác nhận/],
  ['a refused token', httpError(401, { status: 0 }), /hết hạn hoặc đã được xác nhận/],
  ['an unknown incident', refused('', { reason: 'NO_INCIDENT' }), /^Đường dẫn không hợp lệ/],
  ['a server fault', httpError(500, { status: 0 }), /^Không tải được dữ liệu.*Tải lại$/],
  ["a proxy's page", httpError(403, '<html>'), /^Không tải được dữ liệu.*Tải lại$/],
  ['no answer', unreachable, /^Không tải được dữ liệu.*Tải lại$/],
])('what %s of the detail call shows', async (_name, get_detail_ticket, text) => {
  await open({ get_detail_ticket });
  expect(await shown()).toMatch(text);
});

test('a token that names no incident makes no call', async () => {
  const { api } = await open({}, { sub: 'x' });
  expect(await shown()).toMatch(/^Đường dẫn không hợp lệ/);
  expect(api.calls).toEqual([]);
});

async function agree(answers) {
  await open({ get_detail_ticket: ok({}), ...answers });
  await tap('Đồng ý');
  await tap('Xác nhận');
}
const decided = (verdict = {}) => refused('', { reason: 'ALREADY_DECIDED', ...verdict });
const AGREED = { state_code: 'CONFIRM_INCIDENT', note: '' };

test.each([
  ['leaves for the exit', async () => ({ status: 200 }), 1],
  ['stays on a dead connection', silence, 0],
])('after a decision the page %s', async (_name, site, times) => {
  const { api } = await open({ get_detail_ticket: ok({}), confirm_ticket: ok(null) });
  (await import('../../../src/config/settings')).settings.links.incidentExit = '/health';
  await tap('Đồng ý');
  await tap('Xác nhận');
  const replace = vi.fn();
  vi.stubGlobal('location', { pathname: '/incident', replace });
  api.site = site;
  await pass(60_000);
  expect(replace).toHaveBeenCalledTimes(times);
});

test('the page says which decision was recorded, and stays', async () => {
  await agree({ confirm_ticket: ok(null) });
  await pass(60_000);
  expect([await shown(), address()]).toEqual([
    expect.stringMatching(/Đã ghi nhận.*đã đồng ý với sự cố này/),
    '/incident',
  ]);
});

test.each([
  ['their own decision', decided(AGREED), /^Đã ghi nhận.*đã đồng ý với/],
  [
    "somebody else's",
    decided({ state_code: 'REJECT_INCIDENT', note: 'Sai' }),
    /^Sự cố này đã bị từ chối.*không được ghi nhận.*Sai.*hết hạn hoặc đã được xác nhận/,
  ],
  ['a decision that the API does not name', decided(), /^Sự cố này đã được phản hồiCó thể đó chính là/],
])('after a lost answer, a retry or a reload that meets %s says so', async (_name, refusal, text) => {
  await agree({ confirm_ticket: inTurn(unreachable, refusal) });
  await tap('Thử lại');
  expect(await shown()).toMatch(text);
  await open({ get_detail_ticket: refusal });
  expect(await shown()).toMatch(text);
});

test('an incident that is decided says how, when and why, before its dialog leads away', async () => {
  const verdict = { state_code: 'REJECT_INCIDENT', note: 'Sai số liệu', decided_at: '05/03/2031 09:00' };
  await open({ get_detail_ticket: decided(verdict) });
  await pass(200);
  expect(dialogText()).toMatch(
    /đã được xác nhận!Sự cố này đã bị từ chối lúc .*05\/03\/2031.*Lý do: Sai số liệu/,
  );
  expect(dialogText()).not.toContain('không được ghi nhận');
});

test('a decision that somebody else beat to the server is not said to be recorded', async () => {
  await agree({ confirm_ticket: decided({ state_code: 'REJECT_INCIDENT', note: 'Sai' }) });
  await pass(200);
  expect(dialogText()).toMatch(/đã bị từ chối\. Phản hồi của Quý khách đến sau nên không được ghi nhận/);
});

test("a server's objection to the reason keeps the form", async () => {
  const { api } = await open({ get_detail_ticket: ok({}), confirm_ticket: refused('Lý do quá ngắn') });
  await tap('Từ chối');
  await type('Nhập lý do từ chối:', ' Sai ');
  await tap('Xác nhận từ chối');
  expect(dialogText()).toContain('Quý khách có chắc chắn muốn từ chối sự cố này?');
  await tap('Xác nhận');
  expect(dialogText()).toContain('Lý do quá ngắn');
  await tap('Đã hiểu');
  expect(front().getByRole('textbox').value).toBe(' Sai ');
  expect(api.named('confirm_ticket')[0].data).toEqual({
    incident_id: 7,
    state_code: 'REJECT_INCIDENT',
    note: ' Sai ',
  });
});

test("the link's token goes in the header 'token', and no customer's session starts", async () => {
  const { api } = await open({ get_detail_ticket: ok({}) });
  expect(api.calls).toMatchObject([
    {
      url: expect.stringMatching(/\/api\/survey\/v1\/public\/web\/incident\/events$/),
      headers: { token: jwt({ incident_id: 7 }) },
      data: { incident_id: 7 },
    },
  ]);
});

test("the browser's back closes a question, and does not bring the token back to the address", async () => {
  await open({ get_detail_ticket: ok({}) });
  await tap('Đồng ý');
  dispatchEvent(new PopStateEvent('popstate'));
  await pass();
  expect([dialogText(), address()]).toEqual(['', '/incident']);
});
