import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { sampleSettings } from '../../src/contract/default-settings';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { startMailServer } from '../support/receivers';
import { loadFile } from './load-file';
import { firstContract, onContract, place, standalone } from './orders';
import { open, titles } from './renewal-steps';

const [EXPIRING, EXPIRED] = ['Gói dịch vụ sắp hết hạn', 'Gói dịch vụ đã hết hạn'];
const renew = async (api, customer) =>
  api.pay(await place(customer, onContract(await firstContract(customer), 3, customer.phone)));

async function withMail() {
  const relay = await startMailServer();
  onTestFinished(relay.close);
  return { relay, api: await open({ env: relay.env }) };
}

test('reminders come 15, 7 and 1 days before the expiry, at it, and twice during the lock', async () => {
  const api = await open();
  const me = await api.signIn('active');
  await api.jump(58);
  await api.live(18);
  for (const days of [13, 1, 29, 1, 30]) await api.jump(days);
  const inbox = await api.inbox(me);
  expect(
    inbox.map(({ title, created_at }) => [Math.round((created_at - Date.now()) / DAY) - 75, title]),
  ).toEqual([
    ...[-15, -7, -1].map((days) => [days, EXPIRING]),
    ...[0, 15, 45].map((days) => [days, EXPIRED]),
  ]);
  for (const { body } of inbox) expect(body).toContain('3 tháng với giá 150.000đ');
  expect(titles(await api.mails(me))).toEqual(titles(inbox));
  expect((await api.events(me)).map(({ type }) => type)).toEqual([
    'subscription.expiring',
    'subscription.expired',
  ]);
});

test('the reminder of a second subscription reaches its payer and its holder, and leads to its own renewal', async () => {
  const links = { ...sampleSettings.links, app: 'myapp://pages?route={route}' };
  const api = await open({ settings: { ...sampleSettings, links } });
  const [payer, holder] = [await api.signIn('active'), await api.signIn()];
  const oneMonth = {
    registration_mail: 'nguoi-than@example.com',
    package: { subServiceId: 3903, prePaid: 1 },
  };
  await api.pay(await place(payer, standalone(holder.phone, oneMonth)));
  await api.jump(20);
  const { objectId } = (await holder.service('detail')).detail.serviceInfo;
  expect(objectId).not.toBe(await firstContract(payer));
  const route = `/telco/safe-go-buy/package-v2?status=renewal&objID=${objectId}&navigationType=webBack`;
  for (const customer of [payer, holder])
    expect((await api.inbox(customer)).at(-1)).toMatchObject({ title: EXPIRING, route });
  for (const customer of [payer, holder])
    expect((await api.inbox(customer))[0].route).toBe(
      `/telco/safe-go-buy/info-detail?objID=${objectId}&navigationType=webBack`,
    );
  const mails = (await api.mails(payer)).filter(({ title }) => title === EXPIRING);
  expect(mails.map(({ to }) => to)).toEqual([
    'nguoi-than@example.com',
    (await payer.service('detail')).detail.registerInfo.email,
  ]);
  expect(new URL(mails[0].link.url).searchParams.get('route')).toBe(route);
});

test('a withdrawn package says to choose another, and a suspended or terminated account hears nothing', async () => {
  const api = await open();
  const withdrawn = await api.signIn('withdrawn');
  const [suspended, terminated] = [await api.signIn('expiring'), await api.signIn('expiring')];
  await api.operator.get('subscriptions/suspend', { phone: suspended.phone, reason: 'Nợ cước' });
  await api.operator.get('subscriptions/terminate', { phone: terminated.phone, reason: 'Theo yêu cầu' });
  await api.jump(0);
  await api.jump(6);
  for (const notice of await api.inbox(withdrawn))
    expect(notice).toMatchObject({
      body: expect.stringContaining('chọn gói khác'),
      route: expect.stringContaining('status=upgrade'),
    });
  expect(titles(await api.inbox(withdrawn))).toEqual([EXPIRING, EXPIRED]);
  for (const customer of [suspended, terminated]) {
    const told = titles([...(await api.inbox(customer)), ...(await api.mails(customer))]);
    expect(told.filter((title) => title.includes('hết hạn'))).toEqual([]);
  }
});

test('a mail that waited is dropped once it is untrue, and otherwise states the price of the day', async () => {
  const { api, relay } = await withMail();
  const [renews, suspended, waits] = [
    await api.signIn('expiring'),
    await api.signIn('expiring'),
    await api.signIn('expiring'),
  ];
  await api.jump(0);
  await renew(api, renews);
  await api.operator.get('subscriptions/suspend', { phone: suspended.phone, reason: 'Nợ cước' });
  await api.setPrice(160_000);
  await api.work('mail');
  const reminderOf = async (customer) => (await api.mails(customer)).find(({ title }) => title === EXPIRING);
  expect([await reminderOf(renews), await reminderOf(suspended), await reminderOf(waits)]).toMatchObject([
    { state: 'dropped' },
    { state: 'dropped' },
    { state: 'sent', body: expect.stringContaining('160.000đ') },
  ]);
  const { to } = await reminderOf(renews);
  expect(relay.mails.filter((mail) => mail.to[0] === to)).toHaveLength(1);
});

test('an imported subscriber with 9 days left is loaded in silence, and reminded 7 days before', async () => {
  const api = await open();
  const me = await api.signIn('contract');
  const [{ ObjContract }] = (await me.service('get_list_contracts')).detail;
  const row = `${ObjContract},${me.phone},3903,3,${formatIsoDate(Date.now() + 9 * DAY)}`;
  await loadFile(api, 'subscriptions', `contract_no,phone,package_id,months,expires_at\n${row}`);
  await api.jump(0);
  expect([await api.events(me), await api.mails(me), await api.inbox(me)]).toEqual([[], [], []]);
  await api.jump(3);
  expect([titles(await api.mails(me)), titles(await api.inbox(me))]).toEqual([[EXPIRING], [EXPIRING]]);
  expect(await api.events(me)).toMatchObject([{ type: 'subscription.expiring' }]);
});

test('an expiry that a jump of the clock announced is taken back, and the true one still comes', async () => {
  const { api } = await withMail();
  const me = await api.signIn('active');
  await api.jump(80);
  await api.jump(-80);
  await api.work('mail');
  expect(await api.mails(me)).toMatchObject([
    { title: EXPIRED, state: 'dropped' },
    { title: 'Gói dịch vụ vẫn còn hạn', state: 'sent' },
  ]);
  await api.jump(61);
  await api.jump(15);
  expect(titles(await api.inbox(me))).toEqual([EXPIRED, 'Gói dịch vụ vẫn còn hạn', EXPIRING, EXPIRED]);
  const events = await api.events(me);
  expect(events.map(({ type }) => type.split('.')[1])).toEqual([
    'expired',
    'extended',
    'expiring',
    'expired',
  ]);
  const [wrong, correction, , right] = events.map(({ data }) => data.version);
  expect([wrong < correction, correction < right]).toEqual([true, true]);
});
