// The books follow from charges and refunds. One statement reads them, so that every figure is of the same moment.
import { sql } from 'kysely';
import { formatIsoDate, VIETNAM_OFFSET } from '../../src/contract/rules/dates';
import { MEASURES, type Figures, type TakingsRow } from '../../src/contract/staff-books';
import type { MoneyChannel } from '../../src/contract/staff-orders';
import { DAY } from '../platform/clock';
import type { Database } from '../platform/database/tables';

export interface Span {
  start: number;
  end: number;
}

/** Worded exactly as in the partial index `receipts_owed`, which neither database would use otherwise. */
const IS_OWED = sql<boolean>`charges.state in ('REVIEW', 'REFUNDING')`;

/** Every sum that counts in the span, with the order that it belongs to. */
function movements({ start, end }: Span) {
  const within = (column: string) => sql`${sql.ref(column)} >= ${start} and ${sql.ref(column)} < ${end}`;
  return sql`
    select 'received' as measure, received_at as at, gateway, amount, order_id from charges where ${within('received_at')}
    union all select 'sales', delivered_at, gateway, amount, order_id from charges where ${within('delivered_at')}
    union all select 'owed', received_at, gateway, amount, order_id from charges where ${IS_OWED} and ${within('received_at')}
    union all select 'refunds', settled_at, gateway, amount, order_id from refunds where state = 'done' and ${within('settled_at')}
    union all select 'cash_due', created_at, 'cash', total, id from orders
      where method = 'cash' and ${within('created_at')} and state = 'CONFIRMED' and reason is null
        and not exists (select 1 from charges where order_id = orders.id and gateway = 'cash')`;
}

/**
 * An order's money pays its shipping first, and the rest is shared among its lines by their value. Each line gets the
 * difference of two rounded running totals, so that the shares add up to the đồng.
 */
const shareUpTo = (comparison: '<' | '<=') => sql`cast(round((amount - shipping) * (
  select coalesce(sum(price * quantity), 0) * 1.0 / subtotal from order_lines as others
  where others.order_id = placed.id and others.position ${sql.raw(comparison)} lines.position)) as bigint)`;

/** The join to the lines is a `cross join`, which SQLite takes in the order written. It would start from every line. */
export async function readTakings(db: Database, span: Span): Promise<TakingsRow[]> {
  const sums = MEASURES.map(
    (measure) =>
      sql`sum(case when measure = ${sql.lit(measure)} then amount else 0 end) as ${sql.ref(measure)}`,
  );
  const { rows } = await sql<Figures & { day: number; product: string; gateway: MoneyChannel }>`
    with placed as materialized (
      select measure, at, gateway, amount, id, total - shipping_fee + discount as subtotal,
        case when total + discount > shipping_fee and shipping_fee < amount then shipping_fee else amount end as shipping
      from (${movements(span)}) as moved left join orders on orders.id = moved.order_id),
    shared as (
      select measure, at, gateway, shipping as amount,
        case when id is null then 'Không khớp đơn hàng nào' else 'Phí vận chuyển' end as product from placed
      union all select measure, at, gateway, ${shareUpTo('<=')} - ${shareUpTo('<')}, name
        from placed cross join order_lines as lines where lines.order_id = placed.id and subtotal > 0)
    select (at + ${sql.lit(VIETNAM_OFFSET)}) / ${sql.lit(DAY)} as day, product, gateway, ${sql.join(sums)}
    from shared where amount <> 0 group by 1, 2, 3 order by 1, 2, 3`.execute(db);
  return rows.map((row) => ({ ...row, day: formatIsoDate(row.day * DAY) }));
}

/** Money that came before `time`, and is still neither delivered nor returned. */
export async function owedBefore(db: Database, time: number): Promise<number> {
  const { owed } = await db
    .selectFrom('charges')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('owed'))
    .where(IS_OWED)
    .where('received_at', '<', time)
    .executeTakeFirstOrThrow();
  return owed;
}
