import { onTestFinished } from 'vitest';
import { startApi } from './harness';
import { operatorOn } from './operator-steps';

/** An API of the test's own, since these tests move its clock. */
export async function open(options = {}) {
  const api = await startApi(options);
  onTestFinished(api.close);
  const operator = await operatorOn(api);

  /** Moves the clock at once, and has two instances look at what is due. */
  async function jump(advanceDays) {
    await api.post('/sandbox/clock', { advanceDays });
    await Promise.all([api.work('expiry'), api.work('expiry')]);
  }
  async function sent(channel, { customerId }) {
    const rows = api.db.selectFrom('outbox').selectAll().where('channel', '=', channel);
    const found = await rows.where('customer_id', '=', customerId).orderBy('id').execute();
    return found.map(({ body, state }) => ({ ...JSON.parse(body), state }));
  }
  return {
    ...api,
    operator,
    jump,
    async live(days) {
      for (let day = 0; day < days; day++) await jump(1);
    },
    mails: (customer) => sent('mail', customer),
    events: async (customer, type = '') =>
      (await sent('event', customer)).filter((event) => event.type.startsWith(`subscription.${type}`)),
    inbox: ({ customerId }) =>
      api.db
        .selectFrom('notifications')
        .selectAll()
        .where('customer_id', '=', customerId)
        .orderBy('id')
        .execute(),
    autoPay: ({ phone }, on = true) => operator.get('subscriptions/auto-pay', { phone, on }),
    setPrice: (price) =>
      api.db
        .updateTable('plans')
        .set({ price })
        .where('package_id', '=', 3903)
        .where('months', '=', 3)
        .execute(),
    withdraw: () => api.db.deleteFrom('plans').where('package_id', '=', 3903).execute(),
  };
}

export const titles = (notices) => notices.map(({ title }) => title);
