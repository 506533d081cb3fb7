// What the business tells the operator's systems and the customer. outbox.test.ts has how it gets there.
import { assert, object } from 'superstruct';
import { expect, onTestFinished, test } from 'vitest';
import { EVENTS } from '../../src/contract/events';
import { formatIsoDate, readDate } from '../../src/contract/rules/dates';
import { appointmentsPath, notificationsPath, registerPath } from '../support/paths';
import { startEventReceiver, startMailServer } from '../support/receivers';
import { JOBS, payThrough } from './gateway-steps';
import { startApi } from './harness';
import { chargesOf, eventsOf, firstContract, onContract, place, serviceInfo, standalone } from './orders';
import { loadFile } from './load-file';
import { operatorOn } from './operator-steps';
import { saleOn } from './refund-steps';
import { releasedDatabase } from './released-database';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

async function open(options = {}) {
  const api = await startApi(options);
  onTestFinished(api.close);
  const passDays = async (advanceDays) => {
    await api.post('/sandbox/clock', { advanceDays });
    await Promise.all([api.work('expiry'), api.work('expiry')]);
  };
  return { ...api, passDays };
}

test('every type of event arrives as described, and each mail is in the inbox too', async () => {
  const [receiver, smtp] = [await startEventReceiver(), await startMailServer()];
  onTestFinished(() => Promise.all([receiver.close(), smtp.close()]));
  const api = await open({ env: { ...receiver.env, ...smtp.env } });
  const staff = await staffOn(api);
  const { cartOf } = shopOn(api);

  const me = await api.signIn('contract');
  const contact = { fullname: 'Khách Mẫu', phone: me.phone };
  await me.post(registerPath(api.settings), { ...contact, email: 'mau@example.com' });
  const contract = await firstContract(me);
  let id;
  for (const [type, packageId] of [
    [1, 3903],
    [3, 3903],
    [2, 3904],
  ]) {
    id = await place(me, onContract(contract, type, me.phone, packageId));
    await payThrough(api, me, id, 'vnpay');
    await api.work('events');
  }
  await staff.get('refund', { ...(await chargesOf(api, id))[0], reason: 'Đổi nhầm gói' });
  await api.work(...JOBS);

  const visit = (type, data) => me.event(appointmentsPath(api.settings), type, data);
  const [{ date, times }] = (await visit('get_slots', { service_id: 'camera' })).detail.slice(-1);
  const booked = await visit('book', {
    ...contact,
    service_id: 'camera',
    date,
    time: times[0],
    address: 'Số 1 Đường Mẫu',
    note: '',
  });
  const day = { day: formatIsoDate(readDate(date)) };
  expect((await staff.get('appointments', day)).items).toMatchObject([
    { code: booked.detail.id, status: 'BOOKED' },
  ]);
  await visit('cancel', booked.detail);

  const cash = async () => (await (await cartOf('pho-bo')).cod()).detail.order_id;
  await staff.fulfil(await cash(), 'packed', 'shipped', 'delivered', 'returned');
  await staff.fulfil(await cash(), 'cancelled');
  const tv = await cartOf('goi-phim', { merchant_id: 'truyen-hinh-mau' });
  const gift = await tv.open({}, paths.tv);
  await api.pay(gift);
  await tv.me.post(paths.gift, (await tv.find(gift)).gifts[0]);
  await api.pay(
    await (
      await cartOf('nap-100-xu', { merchant_id: 'tro-choi-mau' })
    ).open({ account: 'nguoichoi' }, paths.game),
  );
  await api.work('mail');
  await api.passDays(175);
  await api.work('mail');
  await api.passDays(15);
  await api.work('events', 'mail');

  const dataOf = (wanted) => receiver.tries.filter(({ type }) => type === wanted).map(({ data }) => data);
  expect(dataOf('subscription.activated')).toMatchObject([
    { phone: me.phone, devices: 5, months: 3, amount: 150_000 },
  ]);
  expect(dataOf('subscription.revoked')).toMatchObject([
    { package_id: 3903, expires_at: dataOf('subscription.renewed')[0].expires_at },
  ]);
  expect(dataOf('order.confirmed').toSorted((a, b) => a.total - b.total)).toMatchObject([
    { kind: 'game', game_account: 'nguoichoi', cash_due: 0 },
    { kind: 'tv', gift_codes: [expect.any(String)] },
    ...[1, 2].map(() => ({ kind: 'goods', cash_due: 70_000, recipient: { address: expect.any(String) } })),
  ]);

  const { entries } = await api.get(`/sandbox/outbox?customerId=${me.customerId}`);
  const subjects = entries.filter(({ channel }) => channel === 'mail').map(({ type }) => type);
  expect(subjects).toEqual([
    'Gói dịch vụ đã hết hạn',
    'Gói dịch vụ sắp hết hạn',
    'Đã hoàn tiền',
    ...Array(2).fill('Thanh toán thành công'),
    'Gói dịch vụ đã được kích hoạt',
    'Thanh toán thành công',
  ]);
  expect(smtp.mails.filter(({ to }) => to[0] === 'khach@example.com')).toHaveLength(subjects.length);
  const inbox = (await me.event(notificationsPath(api.settings), 'get_list')).detail.items.map(
    ({ title }) => title,
  );
  expect(inbox.filter((title) => subjects.includes(title))).toEqual(subjects);

  const { contractNo } = await serviceInfo(me);
  await loadFile(
    api,
    'subscriptions',
    `contract_no,phone,package_id,months,expires_at\n${contractNo},${me.phone},3903,3,2099-01-01`,
  );
  await api.pay(await place(me, standalone((await api.signIn('locked')).phone)));
  const operator = await operatorOn(api);
  const other = { contract_no: 'HDKHAC', customer_id: 'KHAC', address: 'Số 1', ...contact };
  await operator.get('contracts', other);
  for (const name of ['suspend', 'resume', 'change-email', 'move', 'change-login'])
    await operator.get(`subscriptions/${name}`, {
      ...other,
      reason: 'Mẫu',
      email: '',
      new_phone: '0977000111',
    });
  const { phone } = await api.signIn('expiring');
  await operator.get('subscriptions/auto-pay', { phone, on: true });
  for (const days of [0, 21]) await api.passDays(days);
  await operator.get('subscriptions/auto-pay', { phone, on: false });
  const { code, id: parcel } = await saleOn(api, { gateway: 'momo' });
  const [charge] = await chargesOf(api, parcel);
  await staff.get('refund-part', {
    ...charge,
    left: charge.amount,
    reason: 'Lỗi',
    units: [{ position: 0, quantity: 1 }],
  });
  await staff.fulfil(code, 'packed', 'shipped');
  await staff.get('correct-parcel', { code, tracking_code: 'VD-DUNG', reason: 'Gõ nhầm' });
  await staff.fulfil(await cash(), 'packed', 'shipped', 'lost');
  await api.work('events');
  expect([...new Set(receiver.tries.map(({ type }) => type))].sort()).toEqual(Object.keys(EVENTS).sort());
  for (const { type, data } of receiver.tries) assert(data, object(EVENTS[type].data.schema));
});

test('with no settings, the sandbox records the event, and the receipt of an order that names no address', async () => {
  const api = await open();
  const me = await api.signIn();
  await api.pay(await place(me, standalone(me.phone, { registration_mail: '' })));
  expect((await api.get(`/sandbox/outbox?customerId=${me.customerId}`)).entries).toMatchObject([
    {
      channel: 'mail',
      state: 'recorded',
      body: expect.stringMatching(/^To: khach\d+@.*Đã thanh toán: 150.000đ/s),
    },
    {
      channel: 'event',
      state: 'recorded',
      body: { type: 'subscription.activated', data: { phone: me.phone } },
    },
  ]);
});

test('each expiry is reminded of and announced once, and a renewal starts that anew', async () => {
  const api = await open();
  const [renews, lapses] = [await api.signIn('active'), await api.signIn('active')];
  const news = async (customer) =>
    (await eventsOf(api, customer))
      .filter((type) => type.startsWith('subscription'))
      .map((type) => type.split('.')[1]);
  await api.passDays(59);
  expect(await news(renews)).toEqual([]);
  await api.passDays(2);
  await api.passDays(1);
  await api.pay(await place(renews, onContract(await firstContract(renews), 3, renews.phone)));
  await api.passDays(20);
  expect([await news(renews), await news(lapses)]).toEqual([
    ['expiring', 'renewed'],
    ['expiring', 'expired'],
  ]);
  // A reminder that was missed is not sent late.
  await api.passDays(365);
  expect([await news(renews), await news(lapses)]).toEqual([
    ['expiring', 'renewed', 'expired'],
    ['expiring', 'expired'],
  ]);
});

test('an upgrade says nothing of what had expired before it', async () => {
  const env = await releasedDatabase((db) =>
    db.updateTable('subscriptions').set({ expires_at: 1000 }).execute(),
  );
  const api = await open({ production: true, env });
  await api.work('expiry');
  expect(
    await api.db.selectFrom('subscriptions').select('id').where('state', '=', 'active').execute(),
  ).not.toEqual([]);
  expect(await api.db.selectFrom('outbox').selectAll().execute()).toEqual([]);
});
