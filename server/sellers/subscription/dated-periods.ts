import { DAY } from '../../platform/clock';
import type { Store } from '../../platform/services';
import { spansOf } from './periods';
import type { CurrentSubscription } from './subscriptions';

/** A subscription's periods as people read them. One has no dates while the account waits, or if none of it is left. */
export async function datedPeriods({ db }: Store, { id, activated_at }: CurrentSubscription) {
  const periods = await db
    .selectFrom('periods')
    .innerJoin('packages', 'packages.id', 'periods.package_id')
    .leftJoin('orders', 'orders.id', 'periods.order_id')
    .selectAll('periods')
    .select(['packages.name as package_name', 'orders.code as order_code'])
    .where('subscription_id', '=', id)
    .orderBy('periods.id')
    .execute();
  const spans = activated_at === null ? [] : spansOf(periods, activated_at);
  return periods.map((period) => {
    const span = spans.find((one) => one.period === period && one.end > one.start);
    const days = Math.round((period.length_ms ?? 0) / DAY);
    return { ...period, days, starts_at: span?.start ?? null, ends_at: span?.end ?? null };
  });
}
