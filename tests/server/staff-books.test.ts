import { readXlsx } from 'hucre/xlsx';
import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { formatIsoDate, readDate } from '../../src/contract/rules/dates';
import { STAFF_API } from '../../src/contract/staff';
import { MEASURES, totalsOf } from '../../src/contract/staff-books';
import { answersPath, incidentPath } from '../support/paths';
import { JOBS, payThrough } from './gateway-steps';
import { useApi } from './harness';
import { loadFile } from './load-file';
import { chargesOf, place, standalone } from './orders';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
const { addProduct, addCode, cartOf } = shopOn(api);
let staff;
beforeAll(async () => void (staff = await staffOn(api)));

const goTo = (time) => api.post('/sandbox/clock', { reset: true, advanceDays: (time - Date.now()) / DAY });

test("the day's close counts each đồng once, on its day in Vietnam, and the spreadsheet agrees", async () => {
  const midnight = readDate(formatIsoDate(Date.now() + 10 * DAY));
  const [first, second] = [midnight - DAY, midnight].map(formatIsoDate);
  await goTo(midnight - 599_000);
  const customer = await api.signIn();
  const id = await place(customer, standalone(customer.phone));
  await payThrough(api, customer, id, 'vnpay');
  await api.webhook({ order_id: id, transaction_id: 'second', status: 'SUCCESS', amount: 150_000 });
  const cash = async (name) => (await (await cartOf(await addProduct({ name }))).cod()).detail.order_id;
  const [returned, refusedAtDoor] = [await cash('=Áo'), await cash('Mũ'), await cash('Mũ')];
  await staff.fulfil(returned, 'packed', 'shipped', 'delivered');
  await staff.fulfil(refusedAtDoor, 'packed', 'shipped', 'returned');

  await goTo(midnight + 1000);
  await staff.fulfil(returned, 'returned');
  await staff.get('refund', { ...(await chargesOf(api, id))[0], reason: 'Mua nhầm' });
  await api.work(...JOBS);
  // A discount that does not divide among three lines.
  const items = [];
  for (const name of 'ABC') items.push({ product_id: await addProduct({ name }), quantity: 1 });
  const cart = await cartOf(items[0].product_id);
  await cart.update({ items, order_id: cart.quote.order_id });
  const quote = (await cart.apply(await addCode())).detail;
  await payThrough(api, cart.me, await cart.open({ ...quote, items }, paths.order), 'momo');

  const { rows } = await staff.get('takings', { from: first, to: second });
  const lines = rows.map((row) => [
    row.day,
    row.product,
    row.gateway,
    ...MEASURES.map((measure) => row[measure]),
  ]);
  const title = (await staff.orderOf(id)).order.title.split(',')[0];
  expect(lines.sort()).toEqual(
    [
      [first, title, 'vnpay', 150_000, 150_000, 0, 0, 0],
      [first, title, 'webhook', 0, 150_000, 0, 150_000, 0],
      [first, '=Áo', 'cash', 100_000, 100_000, 0, 0, 0],
      [first, 'Mũ', 'cash', 0, 0, 0, 0, 100_000],
      [first, 'Phí vận chuyển', 'cash', 15_000, 15_000, 0, 0, 15_000],
      [second, title, 'vnpay', 0, 0, 150_000, 0, 0],
      [second, '=Áo', 'cash', 0, 0, 100_000, 0, 0],
      [second, 'Phí vận chuyển', 'cash', 0, 0, 15_000, 0, 0],
      [second, 'A', 'momo', 96_667, 96_667, 0, 0, 0],
      [second, 'B', 'momo', 96_666, 96_666, 0, 0, 0],
      [second, 'C', 'momo', 96_667, 96_667, 0, 0, 0],
      [second, 'Phí vận chuyển', 'momo', 15_000, 15_000, 0, 0, 0],
    ].sort(),
  );
  // Both date from the first day.
  expect(await staff.get('balances')).toEqual({ owed: 150_000, cash_due: 115_000, overdrawn: 0 });

  const file = await api.app.request(`${STAFF_API}/takings.xlsx?from=${first}&to=${second}`, {
    headers: staff.headers,
  });
  const { sheets } = await readXlsx(new Uint8Array(await file.arrayBuffer()), { readStyles: true });
  const [summary, charges, refunds] = sheets.map((sheet) => sheet.rows.slice(1));
  expect(summary.map((row) => row.slice(3))).toEqual(
    [...rows, totalsOf(rows)].map((row) => MEASURES.map((measure) => row[measure])),
  );
  expect(summary.map((row) => row[1])).toContain('=Áo');
  const [{ transaction_id }] = await chargesOf(api, id);
  const { code } = (await staff.orderOf(id)).order;
  const moneyIn = (sheet) =>
    sheet.map(([time, ...cells]) => [time.toISOString().slice(0, 16), ...cells.slice(0, 4)]);
  expect(moneyIn(charges)).toEqual([
    [`${first}T23:50`, 'VNPay', transaction_id, code, 150_000],
    [`${first}T23:50`, 'Cổng khác', 'second', code, 150_000],
    [`${first}T23:50`, 'Tiền mặt', returned, returned, 115_000],
    [`${second}T00:00`, 'MoMo', expect.any(String), expect.stringMatching(/^DH/), 305_000],
  ]);
  expect(moneyIn(refunds)).toEqual([
    [`${second}T00:00`, 'Tiền mặt', returned, returned, 115_000],
    [`${second}T00:00`, 'VNPay', transaction_id, code, 150_000],
  ]);
});

test('money counts once across the slices in which a day is read, and as a sale on the day of its delivery', async () => {
  const start = readDate('2020-03-01');
  const charges = Array.from({ length: 1400 }, (_, index) => ({
    ...{
      order_id: `many ${index}`,
      transaction_id: `many ${index}`,
      gateway: 'momo',
      amount: 1000,
      outcome: 'review',
      state: 'PAID',
    },
    // More than a slice of them share one millisecond.
    ...{
      received_at: start + Math.max(index, 700),
      delivered_at: start + (index < 1000 ? Math.max(index, 700) : DAY),
    },
  }));
  await api.db.insertInto('charges').values(charges).execute();
  expect((await staff.get('takings', { from: '2020-03-01', to: '2020-03-02' })).rows).toMatchObject([
    { day: '2020-03-01', received: 1_400_000, sales: 1_000_000 },
    { day: '2020-03-02', received: 0, sales: 400_000 },
  ]);
});

test.each([
  ['2031-02-30', '2031-03-01', 'Ngày không hợp lệ'],
  ['2031-03-02', '2031-03-01', 'không được trước'],
  ['2031-01-01', '2031-12-31', 'tối đa 92 ngày'],
])('the period %s to %s is refused', async (from, to, message) => {
  expect((await staff.ask('takings', { from, to })).msg).toContain(message);
});

test('a payout counts once for its reference, and never beyond the balance, and a wallet that is then overdrawn shows', async () => {
  const { customerId: customer_id } = await api.signIn();
  const cart = await cartOf(await addProduct());
  await api.pay(await cart.open({ referral_code: await referralCodeOf(api.db, customer_id) }));
  const pay = (amount, reference) => ({ customer_id, amount, reference });
  for (const amount of ['5.001', '0', '-1', '1.5', 'ba nghìn'])
    expect(await staff.twice('record-payout', pay(amount, 'CT0')), amount).toBe(0);
  expect(await staff.twice('record-payout', pay('2.000đ', 'CT1'))).toBe(1);
  expect((await staff.ask('record-payout', pay('1000', 'ct1'))).msg).toMatch(/ct1 đã được ghi nhận.*CT1/);
  const rivals = await Promise.all(
    ['CT2', 'CT3'].map((reference) => staff.ask('record-payout', pay('2000', reference))),
  );
  expect(rivals.map(({ status }) => status).sort()).toEqual([0, 1]);
  expect((await staff.get('wallets')).items).toContainEqual(
    expect.objectContaining({ customer_id, balance: 1000, paid_out: 4000 }),
  );

  const { reference } = await api.db
    .selectFrom('commission_entries')
    .select('reference')
    .where((where) => where.and({ customer_id, kind: 'referral' }))
    .executeTakeFirst();
  await loadFile(api, 'reversals', `order_code\n${reference}`);
  for (const request of [{}, { overdrawn: true }])
    expect((await staff.get('wallets', request)).items.at(-1)).toMatchObject({ customer_id, balance: -4000 });
  expect((await staff.get('balances')).overdrawn).toBe(4000);
});

test("an incident's link opens it, and its decision is then listed", async () => {
  await api.post('/sandbox/link', { kind: 'incident' });
  const [{ id }] = (await staff.get('incidents')).items;
  expect((await staff.ask('link', { kind: 'slip', id })).msg).toContain('Không tìm thấy');
  const token = (await staff.get('link', { kind: 'incident', id: id.toLowerCase() })).url.split('token=')[1];
  const data = { incident_id: id, state_code: 'REJECT_INCIDENT', note: 'Không đúng giờ' };
  expect(
    (await api.post(incidentPath(api.settings), { type_request: 'confirm_ticket', data }, { Token: token }))
      .status,
  ).toBe(1);
  expect((await staff.get('incidents')).items[0]).toMatchObject({
    decision: 'REJECT_INCIDENT',
    note: 'Không đúng giờ',
  });
});

test("the survey's results count people", async () => {
  await api.signIn('surveyed');
  await api.signIn('surveyed');
  const list_data = [
    { question_id: 1, option_ids: [2], text: '' },
    { question_id: 2, option_ids: [1, 3], text: '' },
    { question_id: 3, option_ids: [], text: 'Rất tiện' },
  ];
  await (
    await api.signIn()
  ).post(answersPath(api.settings), { survey_id: api.settings.codes.survey, list_data });
  const { respondents, questions, comments } = await staff.get('survey');
  expect(questions.map(({ options }) => options.map(({ count }) => count).join())).toEqual([
    '2,1,0,0',
    '3,0,1,0',
  ]);
  expect([respondents, comments]).toMatchObject([3, [{ text: 'Rất tiện' }]]);
});
