import { expect, test } from 'vitest';
import { recordRefund } from '../../server/orders/staff-actions';
import { DAY } from '../../server/platform/clock';
import { announcementAt, collectionAt, noticeEndsAt } from '../../server/sellers/subscription/schedule';
import { formatDate, readDate } from '../../src/contract/rules/dates';
import { asStaff } from './gateway-steps';
import { loadFile } from './load-file';
import { inDays, order, TRIAL } from './offer-steps';
import { chargesOf, firstContract, onContract, place, serviceInfo, standalone, stateOf } from './orders';
import { open, titles } from './renewal-steps';

const [ANNOUNCED, FAILED] = ['Sắp tự động gia hạn', 'Chưa tự động gia hạn được'];

/** A customer with 21 days left, who has just been told the price. */
async function announced() {
  const api = await open();
  const me = await api.signIn('active');
  await api.autoPay(me);
  await api.jump(54);
  const asked = async () => (await api.events(me, 'renewal_due')).map(({ data }) => data);
  const settle = async (status) => {
    const [{ order_id, amount }] = await asked();
    await api.webhook({ order_id, amount, status, transaction_id: `AUTO-${status}` });
    await api.jump(0);
  };
  const byHand = async () => place(me, onContract(await firstContract(me), 3, me.phone));
  const autoPay = async () => (await me.service('detail')).detail.autoPay;
  return { api, me, asked, settle, byHand, autoPay };
}

test.each([
  ['an ordinary Monday', '08/03/2027', '18/03/2027'],
  ['before 30 April and a 1 May that is a Saturday', '26/04/2027', '08/05/2027'],
  ['before Tết', '02/02/2027', '19/02/2027'],
  ['before the Hùng Kings’ day', '12/04/2027', '23/04/2027'],
])('seven working days of notice from %s', (_name, from, first) => {
  expect(formatDate(noticeEndsAt(readDate(`${from} 10:00`)))).toBe(first);
});

test('an announcement on time lets the collection come before the expiry, on any day of the year', () => {
  for (let day = 0; day < 366; day++) {
    const expiry = readDate('01/01/2028 10:00') + day * DAY;
    expect(collectionAt(expiry, noticeEndsAt(announcementAt(expiry)))).toBeLessThanOrEqual(expiry - 2 * DAY);
  }
});

test.each([
  [180_000, 150_000],
  [120_000, 120_000],
])('a price that has become %i is collected as %i, however late the money comes', async (price, amount) => {
  const { api, me, asked, settle, autoPay } = await announced();
  const before = await serviceInfo(me);
  expect(await api.mails(me)).toMatchObject([
    { title: ANNOUNCED, body: expect.stringContaining('150.000đ') },
  ]);
  expect(await autoPay()).toMatchObject({ state: 'ANNOUNCED', amount: 150_000, canManage: true });
  await api.setPrice(price);
  await api.jump(17);
  expect(await asked()).toEqual([]);
  await api.jump(2);
  await api.jump(1);
  expect(await asked()).toMatchObject([{ amount, months: 3, phone: me.phone }]);
  expect(await stateOf(me, (await asked())[0].order_id)).toBe('PROCESSING');
  await settle('SUCCESS');
  expect(readDate((await serviceInfo(me)).expire) - readDate(before.expire)).toBeGreaterThan(88 * DAY);
  expect(titles(await api.mails(me))).toEqual([ANNOUNCED, 'Thanh toán thành công']);
  expect([await autoPay(), await api.events(me, 'renewal_cancelled')]).toEqual([
    { state: 'ON', canManage: true },
    [],
  ]);
  await api.jump(75);
  expect((await api.mails(me)).at(-1).body).toContain(`${price / 1000}.000đ`);
});

test('a failed collection is told at once, and is not tried again', async () => {
  const { api, me, asked, settle, autoPay } = await announced();
  await api.jump(19);
  await settle('FAIL');
  expect((await api.inbox(me)).at(-1)).toMatchObject({
    title: FAILED,
    route: expect.stringContaining('status=renewal'),
  });
  expect((await autoPay()).state).toBe('FAILED');
  await api.live(4);
  expect(await asked()).toHaveLength(1);
  expect(titles(await api.mails(me))).toEqual([
    ANNOUNCED,
    FAILED,
    'Gói dịch vụ sắp hết hạn',
    'Gói dịch vụ đã hết hạn',
  ]);
});

test('two days of silence are told too, and money that comes after them still renews', async () => {
  const { api, me, settle } = await announced();
  await api.jump(19);
  await api.jump(2.1);
  expect((await api.mails(me)).at(-1).title).toBe(FAILED);
  await api.jump(5);
  await settle('SUCCESS');
  expect((await serviceInfo(me)).status).toBe(2);
});

test('nothing is collected while the customer is paying by hand, nor afterwards', async () => {
  const { api, asked, byHand } = await announced();
  await api.post('/sandbox/clock', { advanceDays: 19 });
  const id = await byHand();
  await api.jump(0);
  await api.pay(id);
  await api.live(3);
  expect(await asked()).toEqual([]);
});

test('a renewal by hand calls off a collection, whose money would buy nothing more', async () => {
  const { api, me, asked, settle, byHand } = await announced();
  await api.jump(19);
  const [{ order_id }] = await asked();
  await api.pay(await byHand());
  await api.jump(0);
  expect(await api.events(me, 'renewal_cancelled')).toMatchObject([{ data: { order_id } }]);
  expect(await stateOf(me, order_id)).toBe('EXPIRED');
  const { expire } = await serviceInfo(me);
  await settle('SUCCESS');
  expect([(await serviceInfo(me)).expire, await chargesOf(api, order_id)]).toMatchObject([
    expire,
    [{ state: 'REVIEW' }],
  ]);
});

test.each([
  ['switching off', (api, me) => api.autoPay(me, false)],
  [
    'a suspension',
    (api, { phone }) => api.operator.get('subscriptions/suspend', { phone, reason: 'Nợ cước' }),
  ],
  ['the clock’s return from a jump', (api) => api.jump(-19)],
])('%s calls off a collection', async (_name, act) => {
  const { api, me, asked } = await announced();
  await api.jump(19);
  await act(api, me);
  await api.live(2);
  expect([await asked(), await api.events(me, 'renewal_cancelled')].map(({ length }) => length)).toEqual([
    1, 1,
  ]);
});

test('a package that is withdrawn after the announcement is not collected for', async () => {
  const { api, me, asked } = await announced();
  await api.withdraw();
  await api.jump(19);
  expect(await asked()).toEqual([]);
  expect((await api.mails(me)).at(-1)).toMatchObject({
    title: FAILED,
    body: expect.stringContaining('chọn gói khác'),
  });
});

test('the price list of the day of collection decides, whatever is on sale when it is announced', async () => {
  const api = await open();
  const me = await api.signIn('active');
  const lists = [`6,200000,${inDays(50)}`, `3,165000,${inDays(65)}`].map((row) => `3903,Gói,5,${row}`);
  await loadFile(api, 'packages', ['package_id,name,devices,months,price,starts_at', ...lists].join('\n'));
  await api.autoPay(me);
  for (const days of [54, 7, 12]) await api.jump(days);
  expect(await api.mails(me)).toMatchObject([
    { title: ANNOUNCED, body: expect.stringContaining('165.000đ') },
  ]);
  expect(await api.events(me, 'renewal_due')).toMatchObject([{ data: { amount: 165_000, months: 3 } }]);
});

test('a renewal that was refunded is not collected again, and the next one by hand is followed as usual', async () => {
  const { api, me, asked, settle, byHand, autoPay } = await announced();
  await api.jump(19);
  await settle('SUCCESS');
  await api.jump(10);
  await asStaff(api, recordRefund, (await asked())[0].order_id);
  for (const days of [0, 20]) await api.jump(days);
  expect([(await asked()).length, (await autoPay()).state]).toEqual([1, 'REFUNDED']);
  expect(titles(await api.mails(me))).toContain('Kỳ này không tự động gia hạn');
  await api.pay(await byHand());
  await api.jump(75);
  expect((await autoPay()).state).toBe('ANNOUNCED');
});

test('money that is collected after its contract was terminated opens no new account', async () => {
  const { api, me, asked, settle } = await announced();
  await api.jump(19);
  const [{ order_id, contract_no, customer_id, phone }] = await asked();
  const contract = { contract_no, customer_id, phone, fullname: 'Khách Mẫu', address: 'Số 1' };
  await api.operator.get('contracts', { ...contract, status: 'terminated' });
  await settle('SUCCESS');
  expect([await stateOf(me, order_id), (await serviceInfo(me)).isValid]).toEqual(['REVIEW', false]);
});

test('a trial neither shows it nor is collected for, and the purchase that follows it is', async () => {
  const api = await open();
  const me = await api.signIn();
  await order(me, TRIAL);
  await api.autoPay(me);
  await api.jump(6);
  expect((await me.service('detail')).detail.autoPay).toBeUndefined();
  await api.pay((await order(me, { promo_code: 'CHAOBAN' })).detail.order_id);
  for (const days of [72, 19]) await api.jump(days);
  expect(await api.events(me, 'renewal_due')).toMatchObject([{ data: { amount: 150_000 } }]);
});

test('switched on late, it still gives its notice, also to a payer who never signed in', async () => {
  const api = await open();
  const [payer, phone] = [{ customerId: 'KH-CU' }, '0912000777'];
  const expires_at = formatDate(Date.now() + 3 * DAY);
  await loadFile(
    api,
    'contracts',
    `contract_no,customer_id,fullname,phone,address,email\nHD777,KH-CU,Khách Mẫu,0912000778,Số 1,chu@example.com`,
  );
  await loadFile(
    api,
    'subscriptions',
    `contract_no,phone,package_id,months,expires_at\nHD777,${phone},3903,3,${expires_at}`,
  );
  await api.autoPay({ phone });
  await api.jump(0);
  expect(await api.mails(payer)).toMatchObject([
    { to: 'chu@example.com', body: expect.stringContaining('tạm khóa') },
  ]);
  await api.live(9);
  expect(await api.events(payer, 'renewal_due')).toEqual([]);
  await api.jump(12);
  await api.pay((await api.events(payer, 'renewal_due'))[0].data.order_id);
  expect((await api.operator.get('subscriptions/get', { phone })).phase).toBe('running');
});

test('the payment offers it to the payer, and the holder only sees it', async () => {
  const api = await open();
  const [payer, holder] = [await api.signIn(), await api.signIn()];
  const { detail } = await payer.service('create_sa_order', standalone(holder.phone));
  const data = { autoPayType: 'SAFE', phone: holder.phone };
  expect(detail.auto_pay).toEqual({ auto_fill: false, data });
  await api.pay(detail.order_id);
  await api.autoPay(holder);
  const renewal = onContract(await firstContract(payer), 3, holder.phone);
  expect((await payer.service('create_order', renewal)).detail.auto_pay).toEqual({ auto_fill: true, data });
  expect((await holder.service('create_order', renewal)).detail.auto_pay.data).toBeNull();
  expect((await holder.service('detail')).detail.autoPay).toEqual({ state: 'ON', canManage: false });
});
