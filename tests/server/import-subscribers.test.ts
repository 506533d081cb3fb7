import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { recordRefund } from '../../server/orders/staff-actions';
import { signToken } from '../../server/platform/auth/tokens';
import { DAY, HOUR } from '../../server/platform/clock';
import { callPath } from '../../src/contract/call';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { getStatus } from '../../src/contract/service';
import { sendAnswers } from '../../src/contract/survey';
import { asStaff } from './gateway-steps';
import { useApi } from './harness';
import { loadFile } from './load-file';
import { eventsOf, firstContract, onContract, place, serviceInfo, standalone } from './orders';

const api = useApi({ production: true });
const signIn = async (id) => api.session(await signToken(api.services, 'app', id, HOUR));
const all = (table) => api.db.selectFrom(table).selectAll().execute();

describe('subscriptions', () => {
  const load = (...rows) =>
    loadFile(api, 'subscriptions', ['Số hợp đồng;SĐT;Mã gói;Số tháng;Ngày hết hạn', ...rows].join('\n'));
  const inDays = (days) => formatIsoDate(Date.now() + days * DAY);

  beforeAll(async () => {
    await loadFile(
      api,
      'packages',
      'package_id,name,devices,months,price\n3903,Gói,5,3,90000\n3901,Gói nhỏ,1,3,30000',
    );
    const contracts = [1, 2, 3, 4, 5, 6].map((number) => `HD${number},C${number},Khách Mẫu,02438123456,Số 1`);
    await loadFile(
      api,
      'contracts',
      ['contract_no,customer_id,fullname,phone,address', ...contracts].join('\n'),
    );
  });

  test('an existing subscriber reads as one, and is not sold the service again', async () => {
    const me = await signIn('C1');
    expect(await load('HD1;912000001;3903;12;25/03/2099')).toBe(
      'Imported subscriptions: 1, extended: 0, already known: 0.',
    );
    expect(await serviceInfo(me)).toMatchObject({
      status: 2,
      contractNo: 'HD1',
      packageMonth: 12,
      expire: '25/03/2099 23:59',
    });
    expect((await me.service('create_sa_order', standalone('0912000001'))).detail.reason).toBe(
      'PHONE_IN_USE',
    );
  });

  test('nothing is sent for those that are ending or over, and later reminders go out as usual', async () => {
    await Promise.all(['C2', 'C3'].map(signIn));
    await load(
      `HD2;0912000002;3903;3;${inDays(5)}`,
      `HD3;0912000003;3903;3;${inDays(-5)}`,
      `HD4;0912000004;3903;3;${inDays(17)}`,
    );
    await api.work('expiry');
    expect([await all('outbox'), await all('notifications')]).toEqual([[], []]);
    vi.setSystemTime(Date.now() + 4 * DAY);
    onTestFinished(() => void vi.useRealTimers());
    await api.work('expiry');
    expect(await all('outbox')).toMatchObject([{ type: 'subscription.expiring', customer_id: 'C4' }]);
  });

  test('a later file extends, and takes no time away', async () => {
    await load('HD5;0912000005;3903;3;2098-01-01');
    expect(await load('HD5;0912000005;3903;3;2098-04-01')).toContain('extended: 1');
    expect(await load('HD5;0912000005;3903;3;2098-04-01')).toMatch(/already known: 1\.$/);
    for (const row of ['HD5;0912000005;3903;3;2098-01-01', 'HD5;0912000005;3901;3;2099-01-01'])
      expect(await load(row)).toContain('another package: 1 (HD5)');
    expect(await serviceInfo(await signIn('C5'))).toMatchObject({
      expire: '01/04/2098 23:59',
      subServiceId: 3903,
    });
  });

  test('an extension is announced, and a renewal at the same moment is not lost', async () => {
    const me = await signIn('C7');
    await loadFile(
      api,
      'contracts',
      'contract_no,customer_id,fullname,phone,address\nHD7,C7,Khách Mẫu,0912000007,Số 1',
    );
    await load('HD7;0912000007;3903;3;2098-01-01');
    const order_id = await place(me, onContract(await firstContract(me), 3, '0912000007'));
    const pay = () => api.webhook({ order_id, transaction_id: 'T1', status: 'SUCCESS', amount: 90_000 });
    await Promise.all([load('HD7;0912000007;3903;3;2098-01-11'), pay()]);
    expect(['01/04/2098 23:59', '11/04/2098 23:59']).toContain((await serviceInfo(me)).expire);

    const { expire } = await serviceInfo(me);
    await asStaff(api, recordRefund, order_id);
    expect(await load(`HD7;0912000007;3903;3;${expire}`)).toContain('days that were refunded: 1 (HD7)');
    await load('HD7;0912000007;3903;3;2099-01-01');
    expect((await eventsOf(api, { customerId: 'C7' })).slice(-2)).toEqual([
      'refund.completed',
      'subscription.extended',
    ]);
  });

  test('of sixteen who renew while one file extends them all, none loses the months paid for', async () => {
    const numbers = Array.from({ length: 16 }, (_, at) => 20 + at);
    const contracts = numbers.map((number) => `HD${number},C${number},Khách Mẫu,02438123456,Số 1`);
    await loadFile(
      api,
      'contracts',
      ['contract_no,customer_id,fullname,phone,address', ...contracts].join('\n'),
    );
    const until = (day) => load(...numbers.map((number) => `HD${number};09120000${number};3903;3;${day}`));
    await until('2098-01-01');
    const renewals = [];
    for (const number of numbers) {
      const me = await signIn(`C${number}`);
      renewals.push({
        me,
        order_id: await place(me, onContract(await firstContract(me), 3, `09120000${number}`)),
      });
    }
    const pay = async ({ order_id }) =>
      api.webhook({ order_id, transaction_id: order_id, status: 'SUCCESS', amount: 90_000 });
    // Half are paid one after another, so that some land between the file's check and its storing.
    async function payInTurn() {
      for (const renewal of renewals.slice(8)) await pay(renewal);
    }
    await Promise.all([until('2098-01-11'), payInTurn(), ...renewals.slice(0, 8).map(pay)]);
    for (const { me } of renewals) expect((await serviceInfo(me)).expire).toMatch(/^[01]1\/04\/2098/);
  });

  test.each([
    ['HD9;0912000009;3903', 'there is no contract HD9'],
    ['HD6;0912000006;7', 'there is no package 7'],
    ['HD6;0912000001;3903', '0912000001 already has a subscription, on contract HD1'],
    ['HD1;0912000006;3903', 'contract HD1 already has a subscription, for 0912000001'],
  ])('%s is refused: %s', async (row, message) => {
    await load('HD1;912000001;3903;12;25/03/2099');
    await expect(load(`${row};3;2099-01-01`)).rejects.toThrow(`row 2: ${message}`);
  });
});

test("the survey asks the operator's questions, which stay once they are answered", async () => {
  const load = (rows) => loadFile(api, 'survey', `Câu hỏi,Loại,Bắt buộc,Lựa chọn\n${rows}`);
  const file = 'Mạng có ổn không?,Chọn một,Có,Ổn | Chậm\nGóp ý,text,,';
  await expect(load('Chọn gì?,single,,')).rejects.toThrow(
    'row 2: a question of the type single needs options',
  );
  await load(file);
  const me = await signIn('C7');
  const survey_id = api.settings.codes.survey;
  expect((await me.post(callPath(getStatus, api.settings), { survey_id })).detail.questions).toMatchObject([
    {
      id: 1,
      type: 'single',
      required: true,
      options: [
        { id: 1, title: 'Ổn' },
        { id: 2, title: 'Chậm' },
      ],
    },
    { id: 2, type: 'text', title: 'Góp ý', required: false },
  ]);
  const answer = (option) =>
    me.post(callPath(sendAnswers, api.settings), {
      survey_id,
      list_data: [{ question_id: 1, option_ids: [option], text: '' }],
    });
  expect([(await answer(3)).http, (await answer(2)).status]).toEqual([400, 1]);
  await load(file);
  await expect(load(file.replace('Ổn | Chậm', 'Chậm | Ổn'))).rejects.toThrow('Give codes.survey a new value');
});
