import { sql, type RawBuilder } from 'kysely';
import { getSalesFunnel, type Sales } from '../../src/contract/staff-catalogue';
import { ORDER_TYPE } from '../../src/contract/subscription-orders';
import { SOLD } from '../orders/order-rules';
import { DAY } from '../platform/clock';
import { ALL_TIME, slicesOf } from '../platform/database/slices';
import { read } from '../platform/http/read';
import type { Store } from '../platform/services';

/** It is null where the order is no trial, and else 1 or 0. */
const ofTrial = (condition: RawBuilder<unknown>) => sql<number | null>`case when method = 'free' then (
  select case when ${condition} then 1 else 0 end
  from periods join subscriptions on subscriptions.id = periods.subscription_id
  where periods.order_id = orders.id and periods.kind = 'trial') end`;

const IS_BOUGHT = sql`exists (select 1 from periods as later where later.subscription_id = periods.subscription_id
  and later.id > periods.id and later.kind = 'paid' and later.refunded_at is null)`;

/** Other tables are read by subqueries. For a join, PostgreSQL would scan all the years that they hold. */
async function* ordersSince({ db, now }: Store, start: number) {
  const orders = db.selectFrom('orders').select([
    ...(['state', 'total', 'discount', 'referrer_id'] as const),
    sql<number | null>`(select order_type from subscription_order_details
      where order_id = orders.id and months > 0)`.as('order_type'),
    ofTrial(sql`on_trial = 1 and (expires_at is null or expires_at > ${now})`).as('is_running'),
    ofTrial(IS_BOUGHT).as('is_bought'),
  ]);
  const span = { ...ALL_TIME, start };
  for await (const within of slicesOf(db, 'orders', 'created_at', span, sql`kind = 'subscription'`))
    yield await orders.where(within).execute();
}

const none = (): Sales => ({ placed: 0, sold: 0, takings: 0, discount: 0 });

/** These figures come from the orders, so they count every customer and not only those who allow tracking. */
export const salesFunnel = read(getSalesFunnel, async ({ days }, call) => {
  const orders = { new: none(), renewal: none(), change: none(), discounted: none(), referred: none() };
  const trials = { started: 0, running: 0, bought: 0 };
  for await (const slice of ordersSince(call, call.now - days * DAY)) {
    for (const { state, total, discount, referrer_id, order_type, is_running, is_bought } of slice) {
      trials.started += Number(is_running !== null);
      trials.running += is_running ?? 0;
      trials.bought += is_bought ?? 0;
      if (order_type === null) continue;
      const isSold = SOLD.includes(state);
      for (const sales of [
        order_type === ORDER_TYPE.new && orders.new,
        order_type === ORDER_TYPE.renewal && orders.renewal,
        order_type === ORDER_TYPE.change && orders.change,
        discount > 0 && orders.discounted,
        referrer_id !== null && orders.referred,
      ]) {
        if (!sales) continue;
        sales.placed++;
        if (!isSold) continue;
        sales.sold++;
        sales.takings += total;
        sales.discount += discount;
      }
    }
  }
  return { orders, trials };
});
