import { sql } from 'kysely';
import { getSalesFunnel, type Sales } from '../../src/contract/staff-catalogue';
import { ORDER_TYPE } from '../../src/contract/subscription-orders';
import { SOLD } from '../orders/order-rules';
import { DAY } from '../platform/clock';
import { read } from '../platform/http/read';

const flag = (condition: string) => sql<number>`case when ${sql.raw(condition)} then 1 else 0 end`;
const sumIfSold = (value: string) =>
  sql<string | number>`sum(case when orders.state in (${sql.join(SOLD)}) then ${sql.raw(value)} else 0 end)`;

/** These figures come from the orders, so they count every customer and not only those who allow tracking. */
export const salesFunnel = read(getSalesFunnel, async ({ days }, { db, now }) => {
  const placed = db
    .selectFrom('orders')
    .innerJoin('subscription_order_details as details', 'details.order_id', 'orders.id')
    .where('orders.kind', '=', sql.lit('subscription' as const))
    .where('orders.created_at', '>=', now - days * DAY);
  const groups = await placed
    .where('details.months', '>', 0)
    .select(({ fn }) => [
      'order_type',
      flag('discount > 0').as('is_discounted'),
      flag('referrer_id is not null').as('is_referred'),
      fn.countAll().as('placed'),
      sumIfSold('1').as('sold'),
      sumIfSold('total').as('takings'),
      sumIfSold('discount').as('discount'),
    ])
    .groupBy(['order_type', 'is_discounted', 'is_referred'])
    .execute();
  function salesOf(isCounted: (group: (typeof groups)[number]) => unknown): Sales {
    const sum = (name: keyof Sales) =>
      groups.filter(isCounted).reduce((all, one) => all + Number(one[name]), 0);
    return { placed: sum('placed'), sold: sum('sold'), takings: sum('takings'), discount: sum('discount') };
  }
  const ofType = (type: number) => salesOf(({ order_type }) => order_type === type);

  const isBought = `exists (select 1 from periods as later where later.subscription_id = periods.subscription_id
    and later.id > periods.id and later.kind = 'paid' and later.refunded_at is null)`;
  const trials = await placed
    .innerJoin('periods', 'periods.order_id', 'orders.id')
    .innerJoin('subscriptions', 'subscriptions.id', 'periods.subscription_id')
    .where('periods.kind', '=', 'trial')
    .select(({ fn, eb }) => [
      fn.countAll().as('started'),
      fn
        .countAll()
        .filterWhere(eb('on_trial', '=', 1).and(eb('expires_at', 'is', null).or('expires_at', '>', now)))
        .as('running'),
      fn.countAll().filterWhere(sql.raw<boolean>(isBought)).as('bought'),
    ])
    .executeTakeFirstOrThrow();
  return {
    orders: {
      new: ofType(ORDER_TYPE.new),
      renewal: ofType(ORDER_TYPE.renewal),
      change: ofType(ORDER_TYPE.change),
      discounted: salesOf(({ is_discounted }) => is_discounted),
      referred: salesOf(({ is_referred }) => is_referred),
    },
    trials: {
      started: Number(trials.started),
      running: Number(trials.running),
      bought: Number(trials.bought),
    },
  };
});
