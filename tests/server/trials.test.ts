import { afterEach, expect, test } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { addMonths, readDate } from '../../src/contract/rules/dates';
import { useApi } from './harness';
import { order, TRIAL } from './offer-steps';
import { chargesOf, eventsOf, firstContract, onContract, paymentStatus, place, serviceInfo } from './orders';
import { staffOn } from './staff-steps';

const api = useApi();
afterEach(() => api.post('/sandbox/clock', { reset: true }));
const pass = (advanceDays) => api.post('/sandbox/clock', { advanceDays });
const expiry = async (customer) => readDate((await serviceInfo(customer)).expire);
const trialsFor = async (customer) =>
  (await customer.service('get_list_sa_services')).detail.flatMap(({ TrialDays }) => TrialDays ?? []);

test('a trial starts with no payment, and is offered no more', async () => {
  const me = await api.signIn();
  expect(await trialsFor(me)).toEqual([7]);
  const { detail } = await order(me, TRIAL);
  expect([detail.total_payment, await paymentStatus(me, detail.order_id)]).toEqual([0, 'SUCCESS']);
  expect(Math.round(((await expiry(me)) - Date.now()) / DAY)).toBe(7);
  expect((await serviceInfo(me)).statusLabel).toBe('Đang dùng thử');
  expect([await trialsFor(me), await eventsOf(api, me)]).toEqual([[], ['subscription.activated']]);
});

test('a customer and a phone each get one, however they race and however long they wait', async () => {
  const [me, other] = [await api.signIn(), await api.signIn()];
  const phones = ['0912000001', '0912000002', '0912000003'];
  const answers = await Promise.all(
    phones.map((registration_phone) => order(me, { ...TRIAL, registration_phone })),
  );
  expect(answers.map(({ detail }) => detail.reason).sort()).toEqual([
    'TRIAL_REFUSED',
    'TRIAL_REFUSED',
    undefined,
  ]);
  await pass(100);
  const registration_phone = phones[answers.findIndex(({ status }) => status === 1)];
  expect((await order(other, { ...TRIAL, registration_phone })).detail.reason).toBe('TRIAL_REFUSED');
  expect((await order(other, TRIAL)).status).toBe(1);
});

test('a refusal does not use the trial up', async () => {
  const me = await api.signIn('active');
  const renewal = { ...onContract(await firstContract(me), 2, me.phone, 3902), trial: true };
  const free = { registration_phone: '0912000010' };
  const refused = [
    await me.service('create_order', renewal),
    await order(me, TRIAL),
    await order(me, { ...free, trial: true }),
    await order(me, { ...free, ...TRIAL, promo_code: 'CHAOBAN' }),
  ];
  expect(refused.map(({ detail }) => detail.reason)).toEqual([
    'TRIAL_REFUSED',
    'PHONE_IN_USE',
    'TRIAL_REFUSED',
    'TRIAL_REFUSED',
  ]);
  expect((await order(me, { ...free, ...TRIAL })).status).toBe(1);
});

test.each([
  ['the same package', async (me) => onContract(await firstContract(me), 3, me.phone, 3902), 3902, 'renewed'],
  ['another package', async (me) => onContract(await firstContract(me), 2, me.phone, 3903), 3903, 'changed'],
  [
    'another package as a new order',
    (me) => onContract(undefined, undefined, me.phone, 3903),
    3903,
    'changed',
  ],
])(
  'buying %s keeps every day of the trial, and so does its refund',
  async (_, request, subServiceId, event) => {
    const me = await api.signIn();
    await order(me, TRIAL);
    const trialEnd = await expiry(me);
    await pass(2);
    const id = await place(me, await request(me));
    await api.pay(id);
    expect(await serviceInfo(me)).toMatchObject({ subServiceId, status: 2, packageMonth: 3 });
    expect([await expiry(me), (await eventsOf(api, me)).at(-1)]).toEqual([
      addMonths(trialEnd, 3),
      `subscription.${event}`,
    ]);
    const [charge] = await chargesOf(api, id);
    await (await staffOn(api)).get('record-refund', { ...charge, reason: 'Khách đổi ý', reference: id });
    expect(await expiry(me)).toBe(trialEnd);
  },
);

test('its reminder comes three days before its end, and says that no day is lost', async () => {
  const me = await api.signIn();
  await order(me, TRIAL);
  async function notices() {
    await api.work('expiry');
    const own = api.db.selectFrom('notifications').where('customer_id', '=', me.customerId);
    return own.select(['title', 'body']).orderBy('id').execute();
  }
  await pass(3);
  expect((await notices()).map(({ title }) => title)).toEqual(['Đăng ký dùng thử thành công']);
  await pass(1.1);
  expect((await notices()).slice(1)).toEqual([
    { title: 'Sắp hết thời gian dùng thử', body: expect.stringContaining('được giữ nguyên') },
  ]);
  await pass(3);
  expect((await notices()).at(-1)).toEqual({
    title: 'Đã hết thời gian dùng thử',
    body: expect.stringContaining('chọn mua một gói'),
  });
});
