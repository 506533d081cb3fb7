import { afterEach, expect, test } from 'vitest';
import { PAYMENTS, payThrough, start } from './gateway-steps';
import { useApi } from './harness';
import { passMinutes, place, standalone, standing } from './orders';

const api = useApi();
afterEach(() => api.post('/sandbox/clock', { reset: true }));

/** The id of the other payment that the server names, or null. */
async function handOver(customer, order_id, key, more = {}) {
  const request = { order_id, key, turn: '1', own_keys: [], despite: [], ...more };
  const { other } = (await customer.post(`${PAYMENTS}/hand-over`, request)).detail;
  return other && other.order_id;
}
const callOff = (customer, order_id, key, turn = '1') =>
  customer.post(`${PAYMENTS}/call-off`, { order_id, key, turn });

async function firstPurchase() {
  const customer = await api.signIn();
  return { customer, id: await place(customer, standalone(customer.phone)) };
}

test('of two devices that confirm a first purchase at once, one is asked, and may insist', async () => {
  const { customer, id } = await firstPurchase();
  const answers = await Promise.all([handOver(customer, id, 'a'), handOver(customer, id, 'b')]);
  expect(answers.filter(Boolean)).toEqual([id]);
  expect(await handOver(customer, id, 'c', { despite: [id] })).toBeNull();
  expect(await standing(customer, id)).toMatchObject({ state: 'OPEN', atHost: true });
});

test('a device is not asked about its own payment, nor about one that is an hour old', async () => {
  const { customer, id } = await firstPurchase();
  await handOver(customer, id, 'a');
  const next = await place(customer, standalone(customer.phone, { registration_mail: 'moi@example.com' }));
  expect(await handOver(customer, next, 'b')).toBe(id);
  expect(await handOver(customer, next, 'b', { own_keys: ['a'] })).toBeNull();
  await passMinutes(api, 61);
  expect(await handOver(customer, await place(customer, standalone(customer.phone)), 'c')).toBeNull();
});

test('a payment that is called off frees the order, unless that word is about an earlier turn', async () => {
  const { customer, id } = await firstPurchase();
  await handOver(customer, id, 'a', { turn: '2' });
  await callOff(customer, id, 'a', '1');
  expect(await handOver(customer, id, 'b')).toBe(id);
  await callOff(customer, id, 'a', '2');
  expect(await standing(customer, id)).toMatchObject({ abandoned: true });
  expect(await handOver(customer, id, 'b')).toBeNull();
  expect(await standing(customer, id)).not.toHaveProperty('abandoned');
});

test('a payment at the bank is asked about until the gateway ends it', async () => {
  const { customer, id } = await firstPurchase();
  await start(api, customer, id, 'momo');
  expect(await handOver(customer, id, 'b')).toBe(id);
  const other = await firstPurchase();
  await handOver(other.customer, other.id, 'a');
  await payThrough(api, other.customer, other.id, 'momo', { outcome: 'cancel' });
  expect(await handOver(other.customer, other.id, 'b')).toBeNull();
});

test('the device that waits does not take the order from the one that is paying', async () => {
  const { customer, id } = await firstPurchase();
  await handOver(customer, id, 'a');
  await place(customer, standalone(customer.phone, { registration_mail: 'moi@example.com' }));
  await payThrough(api, customer, id, 'vnpay');
  expect((await standing(customer, id)).state).toBe('PAID');
});

test('another customer learns only that the phone is being paid for', async () => {
  const { customer, id } = await firstPurchase();
  await handOver(customer, id, 'a');
  const stranger = await api.signIn();
  const own = await place(stranger, standalone(customer.phone));
  expect(await handOver(stranger, own, 'b')).toBe('');
  expect((await callOff(stranger, id, 'a')).status).toBe(0);
});
