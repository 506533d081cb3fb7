import { describe, expect, test } from 'vitest';
import { CustomerStatus } from '../../src/contract/service';
import { answersPath, registerPath, siblingEventsPath, statusPath } from '../support/paths';
import { useApi } from './harness';

const api = useApi();
const status = async (customer, survey_id = api.settings.codes.survey) =>
  CustomerStatus.create((await customer.post(statusPath(api.settings), { survey_id })).detail);
const accepted = (answers) => answers.filter((answer) => answer.status === 1).length;

test.each([
  ['new', { register: 1, survey: 1, deeplink: '' }],
  ['active', { register: 1, survey: 1, deeplink: 'https://example.com/download' }],
  ['surveyed', { register: 0, survey: 0, questions: [] }],
])('the flags of the persona %s', async (persona, flags) => {
  expect(await status(await api.signIn(persona))).toMatchObject(flags);
});

describe('registration', () => {
  const FORM = {
    fullname: ' Khách  Mẫu '.normalize('NFD'),
    phone: '+84 912 345 678',
    email: 'mau@example.com',
  };
  const register = (customer, more = {}) => customer.post(registerPath(api.settings), { ...FORM, ...more });
  const stored = async (customer) =>
    (await customer.event(siblingEventsPath(api.settings), 'get_registration')).detail;

  test('is stored clean and once, for its own customer', async () => {
    const customer = await api.signIn();
    expect(accepted(await Promise.all([register(customer), register(customer)]))).toBe(1);
    expect(await stored(customer)).toEqual({ fullname: 'Khách Mẫu', phone: '0912345678', email: FORM.email });
    expect(await status(customer)).toMatchObject({ register: 0, email: FORM.email });
    expect(await stored(await api.signIn())).toBeNull();
  });

  test.each([{ fullname: '' }, { phone: '01646545327' }, { email: 'mau@' }])('refuses %o', async (fault) => {
    const customer = await api.signIn();
    expect((await register(customer, fault)).status).toBe(0);
    expect((await status(customer)).register).toBe(1);
  });

  test.each(['active', 'expiring', 'terminated'])(
    'is recorded for the subscriber %s too',
    async (persona) => {
      const customer = await api.signIn(persona);
      expect((await register(customer)).status).toBe(1);
      expect(await stored(customer)).toMatchObject({ phone: '0912345678' });
    },
  );

  test('takes a second device’s other details, and tells a repeat that it is one', async () => {
    const customer = await api.signIn();
    await register(customer);
    expect((await register(customer)).detail).toEqual({ reason: 'ALREADY_RECORDED' });
    expect((await register(customer, { phone: '0987654321' })).status).toBe(1);
    expect(await stored(customer)).toMatchObject({ phone: '0987654321' });
  });
});

describe('answers', () => {
  const choose = (question_id, ...option_ids) => ({ question_id, option_ids, text: '' });
  const write = (text) => ({ question_id: 3, option_ids: [], text });
  const GOOD = [choose(1, 2), choose(2, 1, 4), write('Rất tốt')];
  const send = (customer, list_data, survey_id = api.settings.codes.survey) =>
    customer.post(answersPath(api.settings), { survey_id, list_data });

  test('are stored once, also when sent together', async () => {
    const customer = await api.signIn();
    expect(accepted(await Promise.all([1, 2, 3].map(() => send(customer, GOOD))))).toBe(1);
    const rows = await api.db
      .selectFrom('survey_answers')
      .select('answers')
      .where('customer_id', '=', customer.customerId)
      .execute();
    expect(rows.map(({ answers }) => JSON.parse(answers))).toEqual([GOOD]);
    expect((await status(customer)).survey).toBe(0);
  });

  test('are counted, also beside a text that ends in half an emoji', async () => {
    const ticks = async () => {
      const rows = await api.db.selectFrom('survey_ticks').selectAll().execute();
      return Object.fromEntries(rows.map((row) => [`${row.question_id} ${row.option_id}`, row.people]));
    };
    const before = await ticks();
    const answers = [choose(1, 2), choose(2, 1, 4), write('C:\\users "tốt" \ud83d')];
    expect((await send(await api.signIn(), answers)).status).toBe(1);
    const added = ['0 0', '1 2', '2 1', '2 4'].map((key) => [key, (before[key] ?? 0) + 1]);
    expect(await ticks()).toEqual({ ...before, ...Object.fromEntries(added) });
  });

  test.each([
    ['a required question left out', [choose(1, 1)]],
    ['two options for a single choice', [choose(1, 1, 2), choose(2, 1)]],
    ['an unknown option', [choose(1, 9), choose(2, 1)]],
    ['an option twice', [choose(1, 1), choose(2, 1, 1)]],
    ['an unknown question', [...GOOD, choose(9, 1)]],
    ['a question twice', [...GOOD, choose(1, 1)]],
    ['too long a text', [choose(1, 1), choose(2, 1), write('x'.repeat(1001))]],
  ])('with %s are refused, and the survey stays open', async (_name, answers) => {
    const customer = await api.signIn();
    expect((await send(customer, answers)).status).toBe(0);
    expect((await status(customer)).survey).toBe(1);
  });

  test('that differ from the stored ones are not passed off as recorded', async () => {
    const customer = await api.signIn();
    await send(customer, GOOD);
    expect((await send(customer, GOOD)).detail).toEqual({ reason: 'ALREADY_RECORDED' });
    const other = await send(customer, [choose(1, 1), choose(2, 1)]);
    expect([other.status, other.msg, other.detail?.reason]).toEqual([
      0,
      expect.stringContaining('chưa được ghi nhận'),
      undefined,
    ]);
  });

  test('to a survey that has ended are refused, and its pages are not told that it was answered', async () => {
    const customer = await api.signIn();
    expect((await send(customer, GOOD, 'other')).status).toBe(0);
    expect(await status(customer, 'other')).toMatchObject({ survey: 1, questions: [] });
  });
});
