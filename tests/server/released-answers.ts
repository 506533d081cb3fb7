import { signToken } from '../../server/platform/auth/tokens';
import { addAccount } from '../../server/staff/accounts';
import { paths } from './shop-steps';
import { staffOn } from './staff-steps';

/** What answers have gained since. */
const NEW_FIELDS = {
  order: ['reason'],
  review: ['cause', 'left', 'part_owed', 'refund', 'advice'],
  invoices: ['id', 'kind', 'state', 'number', 'lines', 'adjusts', 'twin'],
};
const asReleased = (kind, answer) =>
  Object.fromEntries(Object.entries(answer).filter(([name]) => !NEW_FIELDS[kind].includes(name)));

/** All that the customers and finance are told about the stored orders. */
export async function answersOf(api, customers: string[]) {
  const answers = [];
  for (const id of customers) {
    const me = await api.session(await signToken(api.services, 'app', id, 60_000));
    const history = (await me.service('order_history')).detail;
    const { items } = (await me.post(paths.history, { page_size: 50 })).detail;
    answers.push({ id, subscription: (await me.service('detail')).detail?.subscriptions ?? null });
    for (const order of history)
      answers.push(asReleased('order', { ...order, ...(await me.service('get_order_code', order)).detail }));
    for (const { id: order_code } of items) {
      const { slip_url, ...order } = (await me.event(paths.order, 'get', { order_code })).detail;
      answers.push(asReleased('order', { ...order, hasSlip: slip_url !== '' }));
    }
  }
  const account = { name: 'mau', password: 'a sample password' };
  await addAccount(api.db, account.name, 'finance', account.password);
  const { get } = await staffOn(api, account);
  answers.push(...(await get('takings', { from: '2026-11-28', to: '2026-12-05' })).rows);
  for (const queue of ['review', 'invoices'])
    answers.push(...(await get(queue)).items.map((item) => asReleased(queue, item)));
  for (const stage of ['confirmed', 'packed', 'shipped'])
    answers.push(...(await get('parcels', { stage })).items.map(({ slip_url, ...parcel }) => parcel));
  return answers;
}
