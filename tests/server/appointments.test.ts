import { expect, onTestFinished, test } from 'vitest';
import { appointmentsPath } from '../support/paths';
import { useApi } from './harness';
import { loadFile } from './load-file';

const api = useApi();
const ask = (customer, type, data = {}, headers = {}) =>
  customer.event(appointmentsPath(api.settings), type, data, headers);
const own = async (customer) => (await ask(customer, 'get_list')).detail.items;
let services = 0;

/** Offers one new service with room for two, and gives a booking for its first slot. */
async function offer() {
  const service_id = `s${++services}`;
  await loadFile(
    api,
    'appointment-services',
    `service_id;title;capacity;times\n${service_id};Sửa máy;2;14h30, 8:00`,
  );
  const customer = await api.signIn();
  const days = (await ask(customer, 'get_slots', { service_id })).detail;
  const contact = {
    fullname: ' Khách  Mẫu'.normalize('NFD'),
    phone: '+84 912 345 678',
    address: 'Số 5, ngõ 12',
    note: '',
  };
  return { customer, days, booking: { service_id, date: days[0].date, time: '08:00', ...contact } };
}

test('a booking is made once for its key, tidied, and shown to its customer alone', async () => {
  const { customer, days, booking } = await offer();
  expect([days.length, days[0].times]).toEqual([14, ['08:00', '14:30']]);
  const [first, second] = await Promise.all(
    [1, 2].map(() => ask(customer, 'book', booking, { 'Idempotency-Key': 'k' })),
  );
  expect(second).toEqual(first);
  expect((await ask(customer, 'book', booking)).msg).toContain('đã có lịch hẹn');
  const other = await api.signIn();
  expect([await own(other), (await ask(other, 'cancel', first.detail)).status]).toEqual([[], 0]);
  expect(await own(customer)).toMatchObject([
    {
      id: first.detail.id,
      fullname: 'Khách Mẫu',
      phone: '0912345678',
      starts_at: `${booking.date} 08:00`,
      can_cancel: true,
    },
  ]);
});

test('five customers race for two places, and a cancellation frees one', async () => {
  const { customer, booking } = await offer();
  const freeTimes = async () => (await ask(customer, 'get_slots', booking)).detail[0].times;
  const rivals = await Promise.all([1, 2, 3, 4, 5].map(() => api.signIn()));
  const answers = await Promise.all(rivals.map((rival) => ask(rival, 'book', booking)));
  expect(answers.map(({ status }) => status).sort()).toEqual([0, 0, 0, 1, 1]);
  expect(await freeTimes()).toEqual(['14:30']);
  const winner = answers.findIndex(({ status }) => status === 1);
  const cancel = async () => (await ask(rivals[winner], 'cancel', answers[winner].detail)).status;
  expect([await cancel(), await cancel(), await freeTimes()]).toEqual([1, 1, ['08:00', '14:30']]);
});

test.each([
  [{ date: '01/01/2020' }, 'không còn trống'],
  [{ date: '01/01/2099' }, 'không còn trống'],
  [{ date: 'mai' }, 'không còn trống'],
  [{ time: '09:00' }, 'không còn trống'],
  [{ service_id: 'internet' }, 'không còn nhận lịch hẹn'],
  [{ phone: '01646545327' }, 'Số điện thoại'],
  [{ fullname: ' ' }, 'Vui lòng nhập họ tên'],
  [{ address: '' }, 'Vui lòng nhập địa chỉ'],
  [{ note: 'a'.repeat(257) }, 'Ghi chú'],
])('a booking with %o is refused', async (change, message) => {
  const { customer, booking } = await offer();
  expect((await ask(customer, 'book', { ...booking, ...change })).msg).toContain(message);
  expect(await own(customer)).toEqual([]);
});

test('a customer holds five appointments at most; a past one no longer counts and cannot be cancelled', async () => {
  const { customer, days, booking } = await offer();
  const bookDay = (index) => ask(customer, 'book', { ...booking, date: days[index].date });
  const { detail: first } = await bookDay(0);
  for (const index of [5, 6, 7, 8]) await bookDay(index);
  expect((await bookDay(9)).msg).toContain('5 lịch hẹn');
  await api.post('/sandbox/clock', { advanceDays: 2 });
  onTestFinished(() => api.post('/sandbox/clock', { reset: true }));
  expect((await bookDay(9)).status).toBe(1);
  expect((await own(customer)).at(-1)).toMatchObject({ status: 'PAST', can_cancel: false });
  expect((await ask(customer, 'cancel', first)).msg).toContain('đã qua');
});
