import { expect, test } from 'vitest';
import { Offer } from '../../src/contract/legacy-purchase';
import { olderOrderPath } from '../support/paths';
import { useApi } from './harness';
import { firstContract, onContract, serviceInfo } from './orders';

const api = useApi();
const ask = (customer, ...rest) => customer.event(olderOrderPath(api.settings), ...rest);
const offerOf = async (customer, holder = customer) =>
  ask(customer, 'get_offer', { contractId: await firstContract(holder) });

test('a free contract orders the default package, once for a key, and then its renewal', async () => {
  const customer = await api.signIn('contract');
  const offer = Offer.create((await offerOf(customer)).detail);
  expect([offer.subServiceId, offer.current]).toEqual([3903, undefined]);
  const data = onContract(await firstContract(customer), 1, customer.phone);
  const create = () => ask(customer, 'create', data, { 'Idempotency-Key': 'one' });
  const { detail } = await create();
  expect(detail.total_payment).toBe(offer.plans.find(({ prePaid }) => prePaid === 3).price);
  expect((await create()).detail).toEqual(detail);

  await api.pay(detail.order_id);
  const { status, expire } = await serviceInfo(customer);
  expect(status).toBe(2);
  expect((await offerOf(customer)).detail.current).toMatchObject({ phone: customer.phone, expire });
});

test.each([
  ['suspended', 'tạm ngưng'],
  ['not-activated', 'chưa kích hoạt'],
  ['withdrawn', 'ngừng cung cấp'],
])('the persona %s is told why there is no offer', async (persona, words) => {
  expect(await offerOf(await api.signIn(persona))).toMatchObject({
    status: 0,
    msg: expect.stringContaining(words),
  });
});

test("another customer's contract has no offer", async () => {
  expect(await offerOf(await api.signIn(), await api.signIn('active'))).toMatchObject({
    status: 0,
    msg: 'Không tìm thấy hợp đồng của Quý khách.',
  });
});
