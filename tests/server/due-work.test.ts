import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../../server/platform/clock';
import { startWorker } from '../../server/platform/jobs/worker';
import { BACKLOG_AGE_MS } from '../../server/platform/jobs/claims';
import { startEventReceiver, startMailServer } from '../support/receivers';
import { press, started } from './gateway-steps';
import { startApi } from './harness';
import { firstContract, onContract, passMinutes, place, stateOf } from './orders';
import { remoteGateways } from './remote-gateways';

test('a new payment is asked about at once, though 5,000 attempts are overdue and their queries hang', async () => {
  const bank = await remoteGateways();
  onTestFinished(bank.close);
  const api = await startApi({ env: bank.env });
  onTestFinished(api.close);
  const old = await started(api, 'momo');
  const { customer, id, url } = await started(api, 'momo');
  const attempt = await api.db
    .selectFrom('attempts')
    .selectAll()
    .where('order_id', '=', old.id)
    .executeTakeFirst();
  for (let batch = 0; batch < 5; batch++) {
    const copy = (_, index) => ({ ...attempt, id: `old-${batch}-${index}`, due_at: Date.now() - HOUR });
    await api.db
      .insertInto('attempts')
      .values(Array.from({ length: 1000 }, copy))
      .execute();
  }
  let release;
  const hung = new Promise((resolve) => (release = resolve));
  const isOld = ({ fields }) => fields.orderId.startsWith('old-');
  bank.meddle = (call, answer) => (isOld(call) ? hung : answer());
  const stop = startWorker(api.services);
  await expect.poll(() => bank.calls.filter(isOld), { timeout: 5000 }).toHaveLength(15);

  await press(bank, url, { notice: 'lost' });
  await api.db.updateTable('attempts').set({ due_at: Date.now() }).where('order_id', '=', id).execute();
  await expect.poll(() => stateOf(customer, id), { timeout: 5000 }).toBe('PAID');
  expect(bank.calls.filter(isOld)).toHaveLength(15);
  const stopped = stop();
  release();
  await stopped;
});

test('reminders of expiry join the backlog, and a purchase’s own event and receipt do not', async () => {
  const [receiver, relay] = [await startEventReceiver(), await startMailServer()];
  onTestFinished(() => (receiver.close(), relay.close()));
  const api = await startApi({ env: { ...receiver.env, ...relay.env } });
  onTestFinished(api.close);
  const customer = await api.signIn('active');
  await api.pay(await place(customer, onContract(await firstContract(customer), 3, customer.phone)));
  await passMinutes(api, 155 * 24 * 60);
  await api.work('expiry');
  const rows = await api.db
    .selectFrom('outbox')
    .selectAll()
    .where('customer_id', '=', customer.customerId)
    .orderBy('id')
    .execute();
  expect(rows.map(({ type, due_at }) => [type, due_at <= Date.now() - BACKLOG_AGE_MS])).toEqual([
    ['subscription.renewed', false],
    ['Thanh toán thành công', false],
    ['invoice.requested', false],
    ['subscription.expiring', true],
    ['Gói dịch vụ sắp hết hạn', true],
  ]);
});

test('a try that succeeds while the database is away is stored once it is back, and not repeated', async () => {
  const receiver = await startEventReceiver(() => {
    vi.spyOn(api.db, 'transaction').mockImplementationOnce(() => {
      throw Object.assign(new Error('busy'), { code: 'SQLITE_BUSY' });
    });
    return 204;
  });
  onTestFinished(receiver.close);
  const api = await startApi({ env: receiver.env });
  onTestFinished(api.close);
  const customer = await api.signIn('active');
  await api.pay(await place(customer, onContract(await firstContract(customer), 3, customer.phone)));
  await api.work('events');
  const events = api.db
    .selectFrom('outbox')
    .select(['state', 'tries'])
    .where('type', '=', 'subscription.renewed');
  expect(await events.execute()).toEqual([{ state: 'sent', tries: 1 }]);
});
