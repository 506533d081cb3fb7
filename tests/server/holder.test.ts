import { afterEach, expect, test } from 'vitest';
import { refundCharge } from '../../server/orders/staff-actions';
import { asStaff, payThrough } from './gateway-steps';
import { useApi } from './harness';
import { operatorOn } from './operator-steps';
import { eventsOf, firstContract, onContract, place, serviceInfo, standalone, stateOf } from './orders';

const api = useApi();
afterEach(() => api.post('/sandbox/clock', { reset: true }));
const inboxOf = async (customer) =>
  await api.db
    .selectFrom('notifications')
    .selectAll()
    .where('customer_id', '=', customer.customerId)
    .orderBy('id')
    .execute();
async function mailsAbout(orderCode) {
  const mails = api.db.selectFrom('outbox').select('body').where('channel', '=', 'mail');
  const rows = await mails.where('order_code', '=', orderCode).orderBy('id').execute();
  return rows.map(({ body }) => JSON.parse(body));
}

test('a relative sees what was bought for them and renews it, and each is told of the other', async () => {
  const [payer, holder] = [await api.signIn('contract'), await api.signIn()];
  const objId = await firstContract(payer);
  await api.pay(await place(payer, onContract(objId, 1, holder.phone)));
  expect(await serviceInfo(holder)).toEqual(await serviceInfo(payer));
  expect((await holder.service('check_contract', { ObjId: objId })).detail.status_name).toBe('UPGRADE');
  expect((await holder.service('get_list_contracts')).detail).toEqual([]);

  const { detail } = await holder.service('create_order', onContract(objId, 3, holder.phone, 3903, 6));
  expect(detail.vat_info).toBeNull();
  await api.pay(detail.order_id);
  expect((await serviceInfo(payer)).packageMonth).toBe(6);
  for (const customer of [payer, holder]) {
    expect((await customer.service('order_history')).detail).toHaveLength(1);
    const [{ orderCode }] = (await customer.service('order_history')).detail;
    expect((await inboxOf(customer)).map(({ body }) => body.includes(orderCode)).sort()).toEqual([
      false,
      true,
    ]);
  }
});

test('the receipt of a renewal or a change, and its refund, are mailed to the party who paid', async () => {
  const [payer, holder] = [await api.signIn('contract'), await api.signIn()];
  const [{ ObjId, EmailRef }] = (await payer.service('get_list_contracts')).detail;
  const registration_mail = 'nguoi-than@example.com';
  await api.pay(await place(payer, { ...onContract(ObjId, 1, holder.phone), registration_mail }));
  for (const [buyer, address, order] of [
    [payer, EmailRef, onContract(ObjId, 3, holder.phone)],
    [payer, EmailRef, onContract(ObjId, 2, holder.phone, 3904)],
    [holder, registration_mail, onContract(ObjId, 3, holder.phone)],
  ]) {
    const id = await place(buyer, order);
    await payThrough(api, buyer, id, 'momo');
    await asStaff(api, refundCharge, id);
    await api.work('momo refunds');
    const [{ orderCode }] = (await buyer.service('order_history')).detail;
    expect(await mailsAbout(orderCode)).toMatchObject([
      { title: 'Thanh toán thành công', to: address },
      { title: 'Đã hoàn tiền', to: address },
    ]);
  }
  expect((await holder.service('detail')).detail.registerInfo.email).toBe(registration_mail);
});

test.each([
  ['has ended', false],
  ['has moved and ended', true],
])('a renewal that is paid after its account %s opens one with that account’s e-mail', async (_, moves) => {
  const [payer, holder] = [await api.signIn('contract'), await api.signIn()];
  const objId = await firstContract(payer);
  const registration_mail = 'nguoi-than@example.com';
  const first = await place(payer, { ...onContract(objId, 1, holder.phone), registration_mail });
  await payThrough(api, payer, first, 'momo');
  const renewal = await place(payer, onContract(objId, 3, holder.phone));
  if (moves) {
    const [heir, operator] = [await api.signIn('contract'), await operatorOn(api)];
    const [{ ObjContract: contract_no }] = (await heir.service('get_list_contracts')).detail;
    await operator.get('subscriptions/move', { phone: holder.phone, contract_no, reason: 'Khách yêu cầu' });
  }
  await asStaff(api, refundCharge, first);
  await api.pay(renewal);
  expect((await holder.service('detail')).detail.registerInfo.email).toBe(registration_mail);
});

test('during the lock a stranger cannot take the account, even with an order from before', async () => {
  const [owner, stranger] = [await api.signIn(), await api.signIn()];
  const early = await place(stranger, standalone(owner.phone));
  await api.pay(await place(owner, standalone(owner.phone)));
  await api.post('/sandbox/clock', { advanceDays: 95 });
  for (const [call, data] of [
    ['check_phone_nb', { phoneNb: owner.phone }],
    ['create_sa_order', standalone(owner.phone)],
  ])
    expect((await stranger.service(call, data)).detail.reason).toBe('PHONE_IN_USE');
  await api.pay(early);
  expect(await stateOf(stranger, early)).toBe('REVIEW');
  await api.pay(await place(owner, onContract(await firstContract(owner), 3, owner.phone)));
  expect((await serviceInfo(owner)).status).toBe(2);
});

test('after the lock a purchase starts a new account, and the former payer is told', async () => {
  const [former, buyer] = [await api.signIn('locked'), await api.signIn()];
  const contract = await firstContract(former);
  await api.pay(await place(buyer, standalone(former.phone)));
  expect([await eventsOf(api, former), await eventsOf(api, buyer)]).toEqual([
    ['subscription.terminated'],
    ['subscription.activated'],
  ]);
  expect((await inboxOf(former))[0].title).toBe('Tài khoản cũ đã đóng');
  expect((await former.service('check_contract', { ObjId: contract })).detail.status_name).toBe('BUY_MORE');
});

test('a full refund of a mistyped phone frees the contract and the phone', async () => {
  const customer = await api.signIn('contract');
  const objId = await firstContract(customer);
  const id = await place(customer, onContract(objId, 1, '0977000111'));
  await payThrough(api, customer, id, 'momo');
  await asStaff(api, refundCharge, id);
  expect((await (await api.signIn()).service('check_phone_nb', { phoneNb: '0977000111' })).status).toBe(1);
  await api.pay(await place(customer, onContract(objId, 1, customer.phone)));
  expect(await serviceInfo(customer)).toMatchObject({ status: 2, objectId: objId });
});

test('a holder who takes a locked account on to their own contract becomes its payer, and the former one is told', async () => {
  const [payer, holder] = [await api.signIn(), await api.signIn('contract')];
  await api.pay(await place(payer, standalone(holder.phone)));
  await api.post('/sandbox/clock', { advanceDays: 95 });
  await api.pay(await place(holder, onContract(await firstContract(holder), 1, holder.phone)));
  expect((await payer.service('detail')).status).toBe(0);
  expect((await inboxOf(payer)).at(-1).title).toBe('Gói dịch vụ đã đổi chủ hợp đồng');
});
