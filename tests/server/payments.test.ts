import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../server/platform/clock';
import { signWebhook } from '../../server/orders/webhook';
import { webhookPath } from '../support/paths';
import { useApi } from './harness';
import { paymentStatus, serviceInfo, standalone } from './orders';

const api = useApi();

async function pendingOrder() {
  const customer = await api.signIn();
  const id = (await customer.service('create_sa_order', standalone(customer.phone))).detail.order_id;
  const notice = { order_id: id, transaction_id: 'T1', status: 'SUCCESS', amount: 150_000 };
  const send = async (change = {}) => (await api.webhook({ ...notice, ...change })).detail?.outcome;
  return { customer, id, notice, send, status: () => paymentStatus(customer, id) };
}

describe('the webhook', () => {
  test('is refused unsigned, altered, stale or from the future', async () => {
    const { notice, status } = await pendingOrder();
    const path = webhookPath(api.settings);
    const signed = signWebhook(api.services.keys.webhook, JSON.stringify({ ...notice, status: 'FAIL' }));
    const answers = [
      await api.post(path, notice),
      await api.post(path, notice, signed),
      await api.webhook(notice, Date.now() - 6 * MINUTE),
      await api.webhook(notice, Date.now() + 6 * MINUTE),
    ];
    expect(answers.map(({ http }) => http)).toEqual([401, 401, 401, 401]);
    expect((await api.webhook({ ...notice, amount: 'all' })).http).toBe(400);
    expect(
      api.logs.filter(({ level, event }) => level === 'warn' && event === 'notice refused'),
    ).toHaveLength(5);
    expect(await status()).toBe('PENDING');
  });

  test('repeated, or followed by an earlier FAIL, changes nothing', async () => {
    const { customer, send, status } = await pendingOrder();
    const outcomes = await Promise.all([send(), send(), send()]);
    expect(outcomes.sort()).toEqual(['delivered', 'unchanged', 'unchanged']);
    const before = await serviceInfo(customer);
    expect([await send({ status: 'FAIL' }), await send()]).toEqual(['unchanged', 'unchanged']);
    expect(await status()).toBe('SUCCESS');
    expect(await serviceInfo(customer)).toEqual(before);
  });

  test('FAIL fails the order, yet money that arrives afterwards is delivered', async () => {
    const { customer, send, status } = await pendingOrder();
    await send({ status: 'FAIL' });
    expect(await status()).toBe('FAIL');
    expect((await customer.service('detail')).status).toBe(0);
    await send();
    expect((await serviceInfo(customer)).status).toBe(2);
  });

  test('records money that it cannot deliver', async () => {
    const { customer, id, send, status } = await pendingOrder();
    expect(await send({ amount: 1000, transaction_id: 'T0' })).toBe('wrong_amount');
    expect(await status()).toBe('PENDING');
    await send();
    const before = await serviceInfo(customer);
    expect(await send({ transaction_id: 'T2' })).toBe('paid_twice');
    expect(await send({ order_id: 'PAY0' })).toBe('unknown_order');
    expect(await serviceInfo(customer)).toEqual(before);
    const charges = api.db.selectFrom('charges').selectAll().where('order_id', 'in', [id, 'PAY0']);
    expect(await charges.execute()).toHaveLength(4);
  });

  test('leaves the order pending when activation fails, so that the retry delivers it', async () => {
    const { send, status } = await pendingOrder();
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    onTestFinished(() => quiet.mockRestore());
    vi.spyOn(api.services.sellers.subscription, 'deliver').mockRejectedValueOnce(new Error('broken'));
    expect(await send()).toBeUndefined();
    expect(await status()).toBe('PENDING');
    expect(await send()).toBe('delivered');
  });

  test("comes late when the sandbox's gateway is told so", async () => {
    const { id, status } = await pendingOrder();
    vi.useFakeTimers({ toFake: ['setTimeout'], shouldClearNativeTimers: true });
    onTestFinished(() => void vi.useRealTimers());
    await api.post('/sandbox/payment', { orderId: id, outcome: 'SUCCESS', delayMs: 2000 });
    expect(await status()).toBe('PENDING');
    vi.advanceTimersByTime(2000);
    vi.useRealTimers();
    await expect.poll(status, { timeout: 10_000 }).toBe('SUCCESS');
  });
});

describe('Idempotency-Key', () => {
  const key = { 'Idempotency-Key': 'one-intent' };
  const count = async (customer) => (await customer.service('order_history')).detail.length;

  test('makes one order of many copies, and replays it even once it is paid', async () => {
    const customer = await api.signIn();
    const order = standalone(customer.phone);
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => customer.service('create_sa_order', order, key)),
    );
    await api.pay(answers[0].detail.order_id);
    const reordered = Object.fromEntries(Object.entries(order).reverse());
    answers.push(await customer.service('create_sa_order', reordered, key));
    for (const answer of answers) expect(answer).toEqual(answers[0]);
    expect(await count(customer)).toBe(1);
  });

  test('refuses another body', async () => {
    const customer = await api.signIn();
    await customer.service('create_sa_order', standalone(customer.phone), key);
    const other = standalone(customer.phone, { package: { subServiceId: 3901, prePaid: 3 } });
    expect(await customer.service('create_sa_order', other, key)).toMatchObject({
      status: 0,
      detail: { reason: 'KEY_REUSED' },
    });
    expect(await count(customer)).toBe(1);
  });

  test('is not spent by a refusal, and belongs to one customer', async () => {
    const [first, second] = [await api.signIn(), await api.signIn()];
    await first.service('create_sa_order', standalone('123'), key);
    for (const customer of [first, second])
      await customer.service('create_sa_order', standalone(first.phone), key);
    expect([await count(first), await count(second)]).toEqual([1, 1]);
  });

  test('has a longest length', async () => {
    const customer = await api.signIn();
    const long = { 'Idempotency-Key': 'k'.repeat(129) };
    expect((await customer.service('create_sa_order', standalone(customer.phone), long)).http).toBe(400);
  });
});
