import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { registerPath } from '../support/paths';
import { JOBS, payThrough } from './gateway-steps';
import { startApi } from './harness';
import { operatorOn } from './operator-steps';
import { chargesOf, firstContract, onContract, place, standalone } from './orders';
import { shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const INVOICE = {
  company: 'Công ty Mẫu',
  tax_code: '0100233488',
  address: 'Số 9 Đường Hóa Đơn',
  email: 'hoadon@example.com',
};

async function open() {
  const api = await startApi();
  onTestFinished(api.close);
  const passDays = (advanceDays) =>
    api.post('/sandbox/clock', { advanceDays }).then(() => api.work('expiry'));
  return { api, passDays, admin: await staffOn(api, 'admin'), operator: await operatorOn(api) };
}

/** The tables in which any of the texts stands. The sandbox's own notes of its samples are left out. */
async function tablesNaming({ db }, texts) {
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    const content = JSON.stringify((await sql`select * from ${sql.table(name)}`.execute(db)).rows);
    if (name !== 'facts' && texts.some((text) => content.includes(text))) found.push(name);
  }
  return found;
}

test('an erasure leaves the books and the invoice, and no name, phone, e-mail or address in any table', async () => {
  const { api, passDays, admin, operator } = await open();
  const [me, payer, { cartOf, addProduct }] = [
    await api.signIn('shopper'),
    await api.signIn('contract'),
    shopOn(api),
  ];
  const { customerId: customer_id } = me;
  const [profile] = await api.db.selectFrom('customers').selectAll().where('id', '=', customer_id).execute();
  const { fullname, phone, email } = profile;
  await api.pay(
    await place(payer, { ...onContract(await firstContract(payer), 1, phone), registration_mail: email }),
  );
  const own = await place(
    me,
    standalone('0977000222', { registration_mail: email, company_invoice: INVOICE }),
  );
  await api.pay(own);
  const refunded = await place(me, standalone('0977000333'));
  await payThrough(api, me, refunded, 'momo');
  await admin.get('refund', { ...(await chargesOf(api, refunded))[0], reason: `${fullname} yêu cầu` });
  const unpaid = await place(me, standalone('0977000444'));
  const cart = await cartOf(await addProduct(), { customer: me });
  const parcel = (
    await cart.cod({ referral_code: await referralCodeOf(api.db, payer.customerId), note: `Gọi ${phone}` })
  ).detail.order_id;
  await me.post(registerPath(api.settings), { fullname, phone, email });
  await admin.get('close-advice', { customer_id, note: `Đã gọi ${fullname}` });

  const { msg, detail } = await operator.ask('customers/erase', { customer_id });
  expect(detail.reason).toBe('STILL_OPEN');
  expect(detail.causes).toContain(`the subscription of ${phone} has time left`);
  for (const cause of [`số ${phone} còn thời hạn`, 'chưa xử lý xong', `${parcel} chưa giao xong`])
    expect(msg).toContain(cause);

  await admin.fulfil(parcel, 'packed', 'shipped', 'delivered');
  await api.work(...JOBS);
  const day = formatIsoDate(Date.now());
  await passDays(100);
  const books = await admin.get('takings', { from: day, to: day });
  const { data } = await admin.get('export-customer', { customer_id });
  expect([data.customers[0].phone, data.orders.length, data.subscriptions.length]).toEqual([phone, 4, 3]);

  await operator.get('customers/erase', { customer_id });
  const personal = [
    customer_id,
    fullname,
    phone,
    `${phone.slice(0, 7)}***`,
    email,
    INVOICE.email,
    '0977000222',
    `VD-${parcel}`,
  ];
  expect(await tablesNaming(api, personal)).toEqual([]);
  expect(await tablesNaming(api, [INVOICE.address])).toEqual(['orders']);
  expect((await admin.get('takings', { from: day, to: day })).rows).toEqual(books.rows);
  expect((await payer.service('order_history')).detail).toHaveLength(1);

  const again = await api.session(me.appToken);
  expect((await again.service('order_history')).detail).toEqual([]);
  expect(
    (await api.webhook({ order_id: unpaid, transaction_id: 'T1', status: 'SUCCESS', amount: 150_000 })).detail
      .outcome,
  ).toBe('review');
});

test('only an admin exports or erases, and an unknown customer is named as such', async () => {
  const { api, admin } = await open();
  const { customerId: customer_id } = await api.signIn();
  for (const call of ['export-customer', 'erase-customer'])
    expect((await (await staffOn(api, 'finance')).ask(call, { customer_id })).http).toBe(403);
  expect(await admin.twice('erase-customer', { customer_id })).toBe(1);
  expect((await admin.ask('export-customer', { customer_id })).detail.reason).toBe('NOT_FOUND');
});
