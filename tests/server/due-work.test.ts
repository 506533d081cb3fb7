import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '../../server/platform/clock';
import { startWorker } from '../../server/platform/jobs/worker';
import { press, started } from './gateway-steps';
import { startApi } from './harness';
import { stateOf } from './orders';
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
