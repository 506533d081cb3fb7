import { expect, test } from 'vitest';
import { recordRefund } from '../../server/orders/staff-actions';
import { signToken } from '../../server/platform/auth/tokens';
import { DAY, HOUR } from '../../server/platform/clock';
import { addAccount } from '../../server/staff/accounts';
import { startEventReceiver } from '../support/receivers';
import { asStaff } from './gateway-steps';
import { loadFile } from './load-file';
import { TRIAL } from './offer-steps';
import { operatorOn } from './operator-steps';
import { passMinutes, place, serviceInfo, standalone } from './orders';
import { open } from './outbox-steps';
import { staffOn } from './staff-steps';

/** A customer has paid, and the receiver has given its first answer. */
async function paid(status, more = {}) {
  const answer = { status };
  const receiver = await startEventReceiver(({ data }) => answer[data.phone] ?? answer.status);
  const api = await open(receiver);
  const customer = await api.signIn();
  const order = await place(customer, standalone(customer.phone, more));
  if (more !== TRIAL) await api.pay(order);
  expect(await serviceInfo(customer)).toMatchObject({ status: 1, expire: '' });
  await api.work('events');
  const [operator, staff] = [await operatorOn(api), await staffOn(api, 'support')];
  const read = () => operator.get('subscriptions/get', { phone: customer.phone });
  const told = async () =>
    JSON.stringify([
      await api.db
        .selectFrom('notifications')
        .selectAll()
        .where('customer_id', '=', customer.customerId)
        .execute(),
      (await api.rows()).filter(({ channel }) => channel === 'mail'),
    ]);
  return { api, answer, tries: receiver.tries, customer, order, operator, staff, read, told };
}

const typesOf = (tries) => tries.map(({ type }) => type.replace('subscription.', ''));

async function change(staff, name) {
  const [{ id, version }] = (await staff.get('activations')).items;
  return staff.twice('change-subscription', { id, version, change: name, value: '', reason: 'Đã kiểm tra' });
}

test('a prompt 2xx activates with the expiry of the one event', async () => {
  const { api, tries, customer, read, told } = await paid(204);
  await api.work('events');
  expect(typesOf(tries)).toEqual(['activated']);
  expect((await read()).expires_at).toBe(tries[0].data.expires_at);
  expect((await serviceInfo(customer)).status).toBe(2);
  expect(await told()).toContain('đã được kích hoạt, dùng đến');
});

test('after a 202 nothing names an expiry, and the later call loses no paid time', async () => {
  const { api, tries, customer, operator, read, told } = await paid(202);
  expect(await read()).toMatchObject({ phase: 'waiting', expires_at: null });
  expect(await told()).toContain('đang chờ kích hoạt');
  expect(await told()).not.toMatch(/dùng đến|đã được kích hoạt|Hạn sử dụng\W+\d/);
  await api.post('/sandbox/clock', { advanceDays: 10 });
  const first = await operator.get('subscriptions/activate', { phone: customer.phone });
  expect(await operator.get('subscriptions/activate', { phone: customer.phone })).toEqual(first);
  await api.work('events');
  expect(typesOf(tries)).toEqual(['activated', 'extended']);
  expect(tries[1].data.expires_at).toBe(first.expires_at);
  expect(Date.parse(first.expires_at) - Date.parse(tries[0].data.expires_at)).toBeGreaterThan(7 * DAY);
  expect((await read()).phase).toBe('running');
});

test('a refused activation reaches staff after an hour, who send it again', async () => {
  const { api, answer, tries, customer, staff } = await paid(500);
  expect((await serviceInfo(customer)).statusLabel).toBe('Chờ kích hoạt');
  await passMinutes(api, 59);
  const ours = async () => (await staff.get('activations')).items.map(({ phone }) => phone);
  expect(await ours()).toEqual([]);
  await passMinutes(api, 2);
  expect([await ours(), (await staff.get('counts')).activations]).toEqual([[customer.phone], 1]);
  answer.status = 200;
  expect(await change(staff, 'resend')).toBe(1);
  await api.work('events');
  expect(await ours()).toEqual([]);
  const [{ expires_at }] = await staff.get('subscriptions', { customer_id: customer.customerId });
  expect(expires_at).toBe(Date.parse(tries.at(-1).data.expires_at));
});

test('an activation that was refused for its phone goes through once the phone is corrected', async () => {
  const { api, answer, tries, customer, operator } = await paid(422);
  const [phone, new_phone] = [customer.phone, '0977000222'];
  answer[new_phone] = 204;
  await operator.get('subscriptions/change-login', { phone, new_phone, reason: 'Nhập nhầm' });
  await api.work('events');
  expect(typesOf(tries)).toEqual(['activated', 'activated', 'login_changed']);
  expect(tries[1].data).toMatchObject({ phone: new_phone, order_code: tries[0].data.order_code });
  expect(tries[1].id).not.toBe(tries[0].id);
  expect((await serviceInfo(customer)).status).toBe(2);
});

test('a trial loses none of its days while it waits', async () => {
  const { api, customer, operator } = await paid(202, TRIAL);
  await api.post('/sandbox/clock', { advanceDays: 10 });
  await api.work('expiry');
  const { expires_at } = await operator.get('subscriptions/activate', { phone: customer.phone });
  expect((Date.parse(expires_at) - Date.now()) / DAY).toBeCloseTo(17, 1);
  expect((await serviceInfo(customer)).statusLabel).toBe('Đang dùng thử');
});

test('an account that is refunded while it waits is not started by a late answer', async () => {
  const { tries, ...receiver } = await startEventReceiver(() => 204);
  const api = await open(receiver);
  const [customer, operator] = [await api.signIn(), await operatorOn(api)];
  const order = await place(customer, standalone(customer.phone));
  await api.pay(order);
  await asStaff(api, recordRefund, order);
  await api.work('events');
  expect(typesOf(tries).slice(0, 2)).toEqual(['activated', 'revoked']);
  expect(tries.findLast(({ data }) => data.status).data.status).toBe('terminated');
  expect((await operator.ask('subscriptions/get', { phone: customer.phone })).detail.reason).toBe(
    'NOT_FOUND',
  );
});

test.each(['refunded', 'terminated'])(
  'a refused account that is %s does not hold back the next one on its phone',
  async (how) => {
    const { api, answer, tries, customer, order, operator } = await paid(422);
    if (how === 'refunded') await asStaff(api, recordRefund, order);
    else await operator.get('subscriptions/terminate', { phone: customer.phone, reason: 'Nhập nhầm' });
    answer.status = 204;
    await api.pay(await place(customer, standalone(customer.phone)));
    await api.work('events');
    const activations = tries.filter(({ type }) => type === 'subscription.activated');
    expect(new Set(activations.map(({ data }) => data.subscription_id)).size).toBe(activations.length);
    expect((await serviceInfo(customer)).status).toBe(2);
  },
);

test('one that is suspended while it waits still waits once it is resumed', async () => {
  const { customer, operator } = await paid(202);
  const asked = { phone: customer.phone, reason: 'Kiểm tra' };
  expect(await operator.get('subscriptions/suspend', asked)).toMatchObject({ expires_at: null });
  expect(await operator.get('subscriptions/resume', asked)).toMatchObject({
    status: 'active',
    phase: 'waiting',
  });
});

test('in production with no receiver, staff see it at once and confirm it', async () => {
  const api = await open(undefined, { production: true });
  await loadFile(api, 'packages', 'package_id,name,devices,months,price\n3903,Gói,5,3,90000');
  const account = { name: 'hotro', password: 'a password for the test' };
  await addAccount(api.db, account.name, 'support', account.password);
  const customer = await api.session(await signToken(api.services, 'app', 'C1', HOUR));
  const order_id = await place(customer, standalone('0912000001'));
  await api.webhook({ order_id, transaction_id: 'T1', amount: 90_000, status: 'SUCCESS' });
  expect((await serviceInfo(customer)).status).toBe(1);
  expect(await change(await staffOn(api, account), 'confirm')).toBe(1);
  expect((await serviceInfo(customer)).status).toBe(2);

  // Nobody would collect, so auto-pay promises nothing.
  await (await operatorOn(api)).get('subscriptions/auto-pay', { phone: '0912000001', on: true });
  expect((await customer.service('detail')).detail.autoPay).toBeUndefined();
});
