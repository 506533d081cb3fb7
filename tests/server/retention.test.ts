import { expect, onTestFinished, test, vi } from 'vitest';
import { signToken } from '../../server/platform/auth/tokens';
import { DAY } from '../../server/platform/clock';
import { startApi } from './harness';
import { standalone } from './orders';

test('old notifications and sent messages go; what is unsent, the order and its key stay', async () => {
  const api = await startApi();
  onTestFinished(() => (vi.useRealTimers(), api.close()));
  const customer = await api.signIn();
  const place = ({ service }) =>
    service('create_sa_order', standalone(customer.phone), { 'Idempotency-Key': 'once' });
  const first = await place(customer);
  await api.pay(first.detail.order_id);
  await api.db.updateTable('outbox').set({ state: 'sent' }).where('channel', '=', 'mail').execute();
  await api.db.updateTable('outbox').set({ state: 'failed' }).where('channel', '=', 'event').execute();
  const own = (table) =>
    api.db.selectFrom(table).selectAll().where('customer_id', '=', customer.customerId).execute();
  const keptAfter = async (days) => {
    vi.setSystemTime(Date.now() + days * DAY);
    await api.work('retention');
    return [(await own('notifications')).length, (await own('outbox')).map(({ state }) => state).sort()];
  };
  expect(await keptAfter(399)).toEqual([1, ['failed', 'sent']]);
  expect(await keptAfter(2)).toEqual([0, ['failed']]);

  const later = await api.session(await signToken(api.services, 'app', customer.customerId, DAY));
  expect(await place(later)).toEqual(first);
  expect(await own('orders')).toHaveLength(1);
});
