import { describe, expect, test } from 'vitest';
import { Contract, Package, PastOrder } from '../../src/contract/purchase';
import { useApi } from './harness';
import { firstContract, onContract, paymentStatus, serviceInfo, standalone } from './orders';

const api = useApi();

test('all six tiers are on offer, each with a three-month plan', async () => {
  const { detail } = await (await api.signIn()).service('get_list_sa_services');
  expect(detail.map((entry) => parseInt(entry.SubServiceName.slice(8)))).toEqual([1, 3, 5, 10, 15, 25]);
  for (const entry of detail) {
    expect(Package.create(entry).SalesPolicyServices.map((plan) => plan.PrePaid)).toContain(3);
  }
});

test('a standalone order is pending until the webhook, which activates it', async () => {
  const customer = await api.signIn();
  const { detail } = await customer.service('create_sa_order', standalone(customer.phone));
  expect(detail).toMatchObject({ order_id: detail.trans_id, total_payment: 150_000, vat_info: null });
  expect(await paymentStatus(customer, detail.order_id)).toBe('PENDING');
  expect(await customer.service('detail')).toMatchObject({ http: 200, status: 0 });

  await api.pay(detail.order_id);
  expect(await paymentStatus(customer, detail.order_id)).toBe('SUCCESS');
  const info = await serviceInfo(customer);
  expect(info).toMatchObject({ status: 2, isValid: true, subServiceId: 3903, packageMonth: 3 });
  const check = await customer.service('check_contract', { ObjId: info.objectId });
  expect(check.detail).toMatchObject({ status_name: 'UPGRADE', data: { PhoneNumber: customer.phone } });
  const history = (await customer.service('order_history', { sessionPhone: customer.phone })).detail;
  expect(history.map((order) => PastOrder.create(order))).toMatchObject([
    { totalCost: 150_000, paymentStatus: 'SUCCESS', phone: customer.phone },
  ]);
});

test('an older app gets the V1 payload, priced by the database whatever the body says', async () => {
  const customer = await api.signIn();
  const order = standalone(customer.phone, { new_payment: false, total_amount: 1 });
  const { detail } = await customer.service('create_sa_order', order);
  expect(detail).toMatchObject({ total_amount: 150_000, promo_value: 0, items: [{ amount: 150_000 }] });
  expect(detail.order_id).toBeUndefined();
  expect(await paymentStatus(customer, detail.trans_id)).toBe('PENDING');
});

test('a new package on a contract lands on it, invoiced to its address', async () => {
  const customer = await api.signIn('contract');
  const contract = Contract.create((await customer.service('get_list_contracts')).detail[0]);
  const { detail } = await customer.service('create_order', onContract(contract.ObjId, 1, customer.phone));
  expect(detail.vat_info.address_vat).toBe(contract.BillingAddress);
  await api.pay(detail.order_id);
  expect(await serviceInfo(customer)).toMatchObject({ contractNo: contract.ObjContract, status: 2 });
});

test.each([
  ['contract', 'BUY_MORE', undefined],
  ['active', 'UPGRADE', 2],
  ['expiring', 'RENEWAL', 3],
  ['withdrawn', 'RENEWAL', 3],
  ['expired', 'RENEWAL', 4],
  ['locked', 'RENEWAL', 4],
  ['not-activated', 'NOT_ACTIVATED', 1],
  ['suspended', 'SUSPENDED', undefined],
])('the persona %s checks as %s', async (persona, statusName, status) => {
  const customer = await api.signIn(persona);
  const check = await customer.service('check_contract', { ObjId: await firstContract(customer) });
  expect(check.detail.status_name).toBe(statusName);
  expect((await customer.service('detail')).detail?.serviceInfo.status).toBe(status);
});

test.each([
  ['new', { status: 1 }],
  ['expired', { status: 2 }],
  ['locked', { status: 3 }],
  ['active', { status: 0, detail: { reason: 'PHONE_IN_USE' } }],
  ['not-activated', { status: 0, detail: { reason: 'PHONE_IN_USE' } }],
  ['terminated', { status: 0, msg: expect.stringContaining('chấm dứt') }],
])("the phone check on a %s customer's phone", async (persona, answer) => {
  const customer = await api.signIn(persona);
  expect(await customer.service('check_phone_nb', { phoneNb: customer.phone })).toMatchObject(answer);
});

test('a terminated contract is invalid, and its phone can register anew', async () => {
  const customer = await api.signIn('terminated');
  expect((await serviceInfo(customer)).isValid).toBe(false);
  await api.pay((await customer.service('create_sa_order', standalone(customer.phone))).detail.order_id);
  expect(await serviceInfo(customer)).toMatchObject({ isValid: true, status: 2 });
});

test('a phone is stored the same however it was typed', async () => {
  const customer = await api.signIn();
  await customer.service('create_sa_order', standalone('+84 912 345 678'));
  expect((await customer.service('order_history')).detail[0].phone).toBe('0912345678');
});

test("history is the token's, newest first, in pages", async () => {
  const [owner, other] = [await api.signIn('history'), await api.signIn()];
  const statuses = async (data) =>
    (await owner.service('order_history', data)).detail.map((o) => o.paymentStatus);
  expect(await statuses({})).toEqual(['PENDING', 'SUCCESS', 'FAIL', 'SUCCESS']);
  expect(await statuses({ page: 2, page_size: 2 })).toEqual(['FAIL', 'SUCCESS']);
  expect((await other.service('order_history', { sessionPhone: owner.phone })).detail).toEqual([]);
});

describe('a refused order changes nothing', () => {
  test.each([
    [{ registration_phone: '' }, 200, 'Vui lòng nhập số điện thoại'],
    [{ registration_phone: '01646545327' }, 200, 'Số điện thoại chưa đúng định dạng'],
    [{ registration_mail: 'an@' }, 200, 'Email chưa đúng định dạng'],
    [{ package: { subServiceId: 3900, prePaid: 3 } }, 200, 'ngừng cung cấp'],
    [{ package: { subServiceId: 3903, prePaid: 7 } }, 200, 'Gói cước'],
    [{ package: { subServiceId: 3903 } }, 400, 'thiếu trường package.prePaid'],
    [{ package: { subServiceId: 1e300, prePaid: 3 } }, 400, 'không được hỗ trợ'],
    [{ new_payment: 'yes' }, 400, 'new_payment không hợp lệ'],
    [{ registration_mail: 'a\0' }, 400, 'không được hỗ trợ'],
  ])('%j', async (change, http, words) => {
    const customer = await api.signIn();
    const answer = await customer.service('create_sa_order', standalone(customer.phone, change));
    expect(answer).toMatchObject({ http, status: 0, msg: expect.stringContaining(words) });
    expect((await customer.service('order_history')).detail).toEqual([]);
  });

  test.each([
    ['a new package over a running one', 'active', 1, 3901],
    ['a change sent as a renewal', 'active', 3, 3901],
    ['a renewal of nothing', 'contract', 3, 3903],
    ['a renewal of a withdrawn package', 'withdrawn', 3, 3900],
    ['anything over a package that awaits activation', 'not-activated', 2, 3901],
    ['anything on a suspended contract', 'suspended', 1, 3903],
  ])('%s', async (_name, persona, type, packageId) => {
    const customer = await api.signIn(persona);
    const before = await customer.service('order_history');
    const order = onContract(await firstContract(customer), type, customer.phone, packageId);
    expect(await customer.service('create_order', order)).toMatchObject({ http: 200, status: 0 });
    expect(await customer.service('order_history')).toEqual(before);
  });

  test('a phone in use', async () => {
    const { phone } = await api.signIn('active');
    const answer = await (await api.signIn()).service('create_sa_order', standalone(phone));
    expect(answer).toMatchObject({ status: 0, detail: { reason: 'PHONE_IN_USE' } });
  });
});
