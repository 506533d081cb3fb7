import { describe, expect, test } from 'vitest';
import { recordRefund } from '../../server/orders/staff-actions';
import { addMonths, formatDate, readDate } from '../../src/contract/rules/dates';
import { asStaff } from './gateway-steps';
import { useApi } from './harness';
import { operatorOn } from './operator-steps';
import { firstContract, onContract, place, serviceInfo, standalone } from './orders';
import { open } from './renewal-steps';
import { staffOn } from './staff-steps';

const api = useApi();

let count = 0;
const newPhone = () => `0967${100_000 + ++count}`;
const reason = 'Khách yêu cầu';

describe('staff', () => {
  test('correct a mistyped phone, and both customers’ pages show the account with its periods', async () => {
    const [payer, holder, staff] = [await api.signIn(), await api.signIn(), await staffOn(api, 'support')];
    await api.pay(await place(payer, standalone(newPhone())));
    const shown = async ({ customerId }) =>
      (await staff.get('subscriptions', { customer_id: customerId }))[0];
    const asking = async (change, value = '', more = {}) => {
      const { id, version } = await shown(payer);
      return ['change-subscription', { id, version, change, value, reason, ...more }];
    };
    expect((await staff.ask(...(await asking('phone', holder.phone, { reason: ' ' })))).msg).toContain(
      'lý do',
    );
    await staff.get(...(await asking('phone', holder.phone)));
    expect(await staff.twice(...(await asking('days', '7')))).toBe(1);
    expect((await staff.ask(...(await asking('days', '1,5')))).msg).toContain('Số ngày');
    expect((await staff.ask(...(await asking('days', '32')))).http).toBe(403);
    expect((await staff.ask(...(await asking('terminate')))).http).toBe(403);
    await staff.get(...(await asking('suspend')));
    expect((await serviceInfo(holder)).statusLabel).toBe('Tạm ngưng');
    expect(await shown(holder)).toMatchObject({
      customer_id: payer.customerId,
      suspended: 'subscription',
      periods: [
        { kind: 'paid', months: 3 },
        { kind: 'granted', days: 7 },
      ],
      changes: [
        { action: 'subscription suspended' },
        { detail: `7 ngày · ${reason}` },
        { action: 'login changed' },
      ],
    });
  });

  test('of finance move an account off a terminated contract, and see its auto-pay', async () => {
    const [payer, heir, staff] = [
      await api.signIn('terminated'),
      await api.signIn('contract'),
      await staffOn(api),
    ];
    const [{ id, version, is_final }] = await staff.get('subscriptions', { customer_id: payer.customerId });
    const [{ ObjContract: value }] = (await heir.service('get_list_contracts')).detail;
    const asked = { id, version, change: 'move', value, reason };
    expect((await (await staffOn(api, 'support')).ask('change-subscription', asked)).http).toBe(403);
    await staff.get('change-subscription', asked);
    await (await operatorOn(api)).get('subscriptions/auto-pay', { phone: payer.phone, on: true });
    expect([is_final, await staff.get('subscriptions', { customer_id: heir.customerId })]).toMatchObject([
      false,
      [{ id, contract_number: value, auto_pay: { state: 'ON' } }],
    ]);
  });
});

test('a year, a change and a renewal: the refund of the change gives the year back, and the renewal follows it', async () => {
  const site = await open();
  const me = await site.signIn();
  await site.pay(await place(me, standalone(me.phone, { package: { subServiceId: 3903, prePaid: 12 } })));
  const [contract, yearEnd] = [await firstContract(me), readDate((await serviceInfo(me)).expire)];
  const change = await place(me, onContract(contract, 2, me.phone, 3901, 1));
  await site.pay(change);
  await site.pay(await place(me, onContract(contract, 3, me.phone, 3901, 1)));
  await asStaff(site, recordRefund, change);
  const expire = expect.stringContaining(formatDate(addMonths(yearEnd, 1)));
  expect(await serviceInfo(me)).toMatchObject({ subServiceId: 3903, expire });
  await site.jump(367);
  expect((await site.events(me, 'changed')).map(({ data }) => data.package_id)).toEqual([3901, 3901]);
  expect(await serviceInfo(me)).toMatchObject({ subServiceId: 3901, expire });
});

test('a suspended account that has expired takes no money as a new purchase either', async () => {
  const me = await api.signIn('expired');
  await (await operatorOn(api)).get('subscriptions/suspend', { phone: me.phone, reason });
  expect(await me.service('create_sa_order', standalone(me.phone))).toMatchObject({
    status: 0,
    msg: expect.stringContaining('đang tạm ngưng'),
  });
});

test("a customer can check only so many other people's phones, by check or by order, and always their own", async () => {
  const [customer, phone] = [await api.signIn(), newPhone()];
  await api.pay(await place(await api.signIn(), standalone(phone)));
  const check = (phoneNb) => customer.service('check_phone_nb', { phoneNb });
  const order = (number) => customer.service('create_sa_order', standalone(number));
  for (let round = 0; round < 15; round++) {
    expect((await check(newPhone())).status).toBe(1);
    expect((await order(phone)).detail.reason).toBe('PHONE_IN_USE');
  }
  for (const ask of [check, order]) {
    expect((await ask(phone)).detail.reason).toBe('TOO_MANY_PHONES');
    expect((await ask(customer.phone)).status).toBe(1);
  }
});
