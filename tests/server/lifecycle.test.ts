import { afterEach, expect, test } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { phaseOf } from '../../server/sellers/subscription/lifecycle';
import { addMonths, formatDateTime, readDate } from '../../src/contract/rules/dates';
import { useApi } from './harness';
import { firstContract, onContract, place, serviceInfo, standalone } from './orders';

const api = useApi();
afterEach(() => api.post('/sandbox/clock', { reset: true }));

const expiry = async (customer) => readDate((await serviceInfo(customer)).expire);
const daysLeft = async (customer) => ((await expiry(customer)) - Date.now()) / DAY;

async function buy(customer, type, packageId, months) {
  const order = onContract(await firstContract(customer), type, customer.phone, packageId, months);
  await api.pay(await place(customer, order));
}

test.each([
  ['31/01/2031 10:00', 1, '28/02/2031 10:00'],
  ['31/01/2032 10:00', 1, '29/02/2032 10:00'],
  ['01/03/2031 00:30', 1, '01/04/2031 00:30'],
  ['30/11/2031 23:59', 3, '29/02/2032 23:59'],
  ['29/02/2032 06:00', 12, '28/02/2033 06:00'],
])('%s plus %i months is %s', (start, months, end) => {
  expect(formatDateTime(addMonths(readDate(start), months))).toBe(end);
});

test.each([
  [-15 * DAY - 1, 'running'],
  [-15 * DAY, 'expiring'],
  [-1, 'expiring'],
  [0, 'locked'],
  [60 * DAY - 1, 'locked'],
  [60 * DAY, 'closed'],
])('%i ms after expiry a subscription is %s', (now, phase) => {
  expect(phaseOf({ status: 'active', expires_at: 0 }, now)).toBe(phase);
});

test('a renewal extends from the old expiry', async () => {
  const customer = await api.signIn('expiring');
  const before = await expiry(customer);
  await buy(customer, 3, 3903, 6);
  expect(await expiry(customer)).toBe(addMonths(before, 6));
  expect(await serviceInfo(customer)).toMatchObject({ status: 2, packageMonth: 6 });
});

test.each(['expired', 'locked'])('a renewal by the %s customer counts from the payment', async (persona) => {
  const customer = await api.signIn(persona);
  await buy(customer, 3, 3903, 1);
  expect(await daysLeft(customer)).toBeGreaterThan(27);
  expect(
    await api.db.selectFrom('contracts').selectAll().where('customer_id', '=', customer.customerId).execute(),
  ).toHaveLength(1);
});

test('a change replaces the package on its contract and forfeits the time left', async () => {
  const customer = await api.signIn('active');
  const { objectId } = await serviceInfo(customer);
  await buy(customer, 2, 3904, 1);
  expect(await serviceInfo(customer)).toMatchObject({ subServiceId: 3904, objectId });
  expect(await daysLeft(customer)).toBeLessThan(32);
});

test('a standalone purchase can be renewed and changed', async () => {
  const customer = await api.signIn();
  await api.pay(await place(customer, standalone(customer.phone)));
  const before = await expiry(customer);
  await buy(customer, 3, 3903, 3);
  expect(await expiry(customer)).toBe(addMonths(before, 3));
  await buy(customer, 2, 3901, 3);
  expect((await serviceInfo(customer)).subServiceId).toBe(3901);
});

test('a package ages with the sandbox clock, and tokens do not', async () => {
  const customer = await api.signIn('active');
  const seen = [];
  for (const advanceDays of [0, 65, 15, 60]) {
    await api.post('/sandbox/clock', { advanceDays });
    seen.push((await serviceInfo(customer)).statusLabel);
  }
  expect(seen).toEqual(['Đang hoạt động', 'Sắp hết hạn', 'Hết hạn, tạm khóa', 'Đã khóa']);
  expect((await api.get('/sandbox/clock')).offsetDays).toBe(140);
});

test('two new packages paid on one contract both run', async () => {
  const [customer, other] = [await api.signIn('contract'), await api.signIn()];
  const objId = await firstContract(customer);
  const ids = [];
  for (const { phone } of [customer, other]) ids.push(await place(customer, onContract(objId, 1, phone)));
  for (const id of ids) await api.pay(id);
  const contracts = (await customer.service('get_list_contracts')).detail;
  const checks = await Promise.all(
    contracts.map(({ ObjId }) => customer.service('check_contract', { ObjId })),
  );
  expect(checks.map(({ detail }) => detail.data.PhoneNumber)).toEqual([customer.phone, other.phone]);
});
