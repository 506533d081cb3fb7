import { sql } from 'kysely';
import { formatIsoDate, VIETNAM_OFFSET } from '../../../src/contract/rules/dates';
import { DAY } from '../../platform/clock';
import type { Database } from '../../platform/database/tables';
import { entriesOf } from '../commission/wallet';

/** `yyyy-mm`, in Vietnam. */
export const monthOf = (time: number) => formatIsoDate(time).slice(0, 7);

export const NO_EARNINGS = { orders: 0, sales: 0, commission: 0 };

const standingOrders = sql<number>`sum(case when kind = 'referral' and not exists (
  select 1 from commission_entries as reversal
  where reversal.kind = 'reversal' and reversal.reference = commission_entries.reference
) then 1 else 0 end)`;

/**
 * By month, newest first, for the months that have entries. A cancelled order leaves the count of its own month, and
 * its money is taken back in the month of the cancellation.
 */
export async function earningsByMonth(db: Database, customerId: string) {
  // The two databases share no calendar functions, so they sum days and the months are made here.
  const days = await entriesOf(db, customerId)
    .select([
      sql<number>`max(created_at)`.as('time'),
      standingOrders.as('orders'),
      sql<number>`sum(order_total)`.as('sales'),
      sql<number>`sum(case when kind = 'payout' then 0 else amount end)`.as('commission'),
    ])
    .groupBy(sql`(created_at + ${sql.lit(VIETNAM_OFFSET)}) / ${sql.lit(DAY)}`)
    .orderBy('time', 'desc')
    .execute();
  const months = new Map<string, typeof NO_EARNINGS>();
  for (const day of days) {
    const { orders, sales, commission } = months.get(monthOf(day.time)) ?? NO_EARNINGS;
    months.set(monthOf(day.time), {
      orders: orders + day.orders,
      sales: sales + day.sales,
      commission: commission + day.commission,
    });
  }
  return months;
}
