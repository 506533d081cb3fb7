import { describe, expect, test } from 'vitest';
import { signLink } from '../../server/platform/auth/links';
import { AGREED, Incident, REJECTED } from '../../src/contract/incident';
import { incidentPath } from '../support/paths';
import { useApi } from './harness';
import { loadFile } from './load-file';

const api = useApi();

function holding(token, incident_id) {
  const ask = (type_request, data = {}) =>
    api.post(incidentPath(api.settings), { type_request, data: { incident_id, ...data } }, { token });
  return {
    id: incident_id,
    detail: (data?) => ask('get_detail_ticket', data),
    decide: (state_code, note = '', more = {}) => ask('confirm_ticket', { state_code, note, ...more }),
    row: () => api.db.selectFrom('incidents').selectAll().where('id', '=', incident_id).executeTakeFirst(),
  };
}
const linkTo = async (id, lifetime = 60_000, kind = 'incident') =>
  holding(await signLink(api.services, kind, id, lifetime), id);

async function sample() {
  const token = (await api.post('/sandbox/link', { kind: 'incident' })).url.split('token=')[1];
  return holding(token, JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString()).incident_id);
}

test('a rejection is stored as typed, and closes the link', async () => {
  const link = await sample();
  expect(Incident.create((await link.detail()).detail).incident_id).toBe(link.id);
  const note = '  Sai <b>số liệu</b> #2 😀\nDòng hai ';
  expect((await link.decide(REJECTED, note)).status).toBe(1);
  const closed = { status: 0, detail: { reason: 'ALREADY_DECIDED', state_code: REJECTED, note } };
  expect(await link.detail()).toMatchObject(closed);
  expect(await link.decide(AGREED)).toMatchObject(closed);
  expect((await link.detail()).detail.decided_at).toMatch(/^\d\d\/\d\d\/\d{4} /);
  expect(await link.row()).toMatchObject({ decision: REJECTED, note });
});

test('of ten decisions that arrive together, one is accepted, and it is the one stored', async () => {
  const link = await sample();
  const answers = await Promise.all(
    Array.from({ length: 10 }, (_, index) => link.decide(index % 2 ? AGREED : REJECTED, `lần ${index}`)),
  );
  expect(answers.filter(({ status }) => status === 1)).toHaveLength(1);
  expect((await link.row()).note).toBe(`lần ${answers.findIndex(({ status }) => status === 1)}`);
});

test.each([
  [REJECTED, ' \n ', 200],
  [REJECTED, 'x'.repeat(1001), 200],
  ['MAYBE', 'x', 400],
])('%s with an unusable note or code leaves the incident open (%#)', async (code, note, http) => {
  const link = await sample();
  expect(await link.decide(code, note)).toMatchObject({ http, status: 0 });
  expect((await link.detail()).status).toBe(1);
});

test('a link serves its own incident only', async () => {
  const [mine, other] = [await sample(), await sample()];
  const unknown = { status: 0, detail: { reason: 'NO_INCIDENT' } };
  expect(await mine.detail({ incident_id: other.id })).toMatchObject(unknown);
  expect(await mine.decide(AGREED, '', { incident_id: other.id })).toMatchObject(unknown);
  expect(await (await linkTo('gone')).detail()).toMatchObject(unknown);
  expect((await other.row()).decision).toBeNull();
});

test('a token that is false, expired or for a slip is refused', async () => {
  const { id } = await sample();
  for (const link of [holding('a.b.c', id), await linkTo(id, -60_000), await linkTo(id, 60_000, 'slip')])
    expect(await link.decide(AGREED)).toMatchObject({ http: 401, status: 0 });
});

describe('import', () => {
  const load = (text) => loadFile(api, 'incidents', text);
  const HEADER = 'Mã sự cố;Tên sự cố;Thời gian xảy ra;Số khách hàng bị ảnh hưởng;Mô tả\n';

  test('adds incidents, and updates only the undecided', async () => {
    const file = (name) =>
      `${HEADER}I1;${name};05/03/2031 14:30;120;"Dòng một\r\nDòng hai"\nI2;${name};2031-03-05 07:30;1;`;
    const note =
      'Dates were read day first: "05/03/2031 14:30" is day 5 of month 3. If that is wrong, write them year first and import again.';
    expect(await load(file('Cũ'))).toBe(`Imported incidents: 2. ${note}`);
    const [open, decided] = [await linkTo('I1'), await linkTo('I2')];
    await decided.decide(AGREED);
    expect(await load(file('Mới'))).toBe(
      `Imported incidents: 1. Already decided, and left unchanged: 1. ${note}`,
    );
    expect((await open.detail()).detail).toEqual({
      incident_id: 'I1',
      name: 'Mới',
      t_occur: '05/03/2031 14:30',
      description: 'Dòng một\nDòng hai',
      info_num_customer: { num_customer_name: '120' },
    });
    expect(await decided.row()).toMatchObject({ name: 'Cũ', decision: AGREED });
  });

  test('names the row of a bad time, and loads nothing', async () => {
    await expect(load(`${HEADER}J1;A;05/03/2031;1;\nJ2;B;03/25/2031;1;`)).rejects.toThrow(
      /row 3: occurred_at/,
    );
    expect(await (await linkTo('J1')).row()).toBeUndefined();
  });
});
