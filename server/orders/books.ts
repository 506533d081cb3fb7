// The books are computed from charges and refunds. They are read in small slices, so that a report on a long period
// does not delay other calls.
import { sql, type RawBuilder } from 'kysely';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { MEASURES, totalsOf, type Measure, type TakingsRow } from '../../src/contract/staff-books';
import { DAY } from '../platform/clock';
import { ALL_TIME, slicesOf, type Span } from '../platform/database/slices';
import type { Database } from '../platform/database/tables';

/** Worded exactly as in the partial index `receipts_owed`, which neither database would use otherwise. */
const IS_OWED = sql<boolean>`charges.state in ('REVIEW', 'REFUNDING')`;

/** True for a cash order whose cash the courier has not collected yet. */
export const IS_UNCOLLECTED = sql<boolean>`orders.state = 'CONFIRMED' and orders.reason is null
  and not exists (select 1 from charges where charges.order_id = orders.id and gateway = 'cash')`;

/**
 * `rows` selects sums of money, each with a `gateway`, an `amount` and an `order_id`. `counts` gives, for each measure
 * that such a sum can count in, the condition under which it does.
 */
interface Movements {
  rows: RawBuilder<unknown>;
  /** Set if each row is for one line of an order, and has that line's `position`. */
  isByLine?: boolean;
  counts: Partial<Record<Measure, RawBuilder<unknown>>>;
}

const ALWAYS = sql`true`;

/**
 * A charge's state says only that all of it is owed or that none is, so these rows correct for partial refunds. They
 * add each part of a paid order that has not gone back yet, and subtract the parts of an owed charge that have. `+ 0`
 * hides the index on `received_at`, so that the database starts from the few orders that owe a part, and not from all
 * of the day's charges.
 */
const partsOwed = ({ start, end }: Span) => sql`
  select charges.gateway, case when charges.state = 'PAID' then parts.amount else -parts.amount end as amount,
    parts.order_id, position
  from (
    select order_id, transaction_id, gateway, state from charges
      where ${IS_OWED} and received_at >= ${start} and received_at < ${end}
    union all select order_id, transaction_id, gateway, charges.state from orders cross join charges
      where part_owed > 0 and order_id = orders.id and charges.state = 'PAID'
        and received_at + 0 >= ${start} and received_at + 0 < ${end}
  ) as charges cross join refund_lines as parts cross join refunds
  where parts.order_id = charges.order_id and refunds.id = refund_id and refunds.transaction_id = charges.transaction_id
    and (refunds.state = 'done') = (charges.state <> 'PAID')`;

/**
 * Most orders are delivered at the moment when their money comes, so one pass counts those charges both as received and
 * as sales. A second pass finds the few that were delivered later.
 */
async function* movementsIn(db: Database, day: Span): AsyncGenerator<Movements> {
  for await (const within of slicesOf(db, 'charges', 'received_at', day))
    yield {
      rows: sql`select gateway, amount, order_id, delivered_at = received_at as is_sold, ${IS_OWED} as is_owed
        from charges where ${within}`,
      counts: { received: ALWAYS, sales: sql`is_sold`, owed: sql`is_owed` },
    };
  for await (const within of slicesOf(db, 'charges', 'delivered_at', day, sql`delivered_at != received_at`))
    yield {
      rows: sql`select gateway, amount, order_id from charges where ${within}`,
      counts: { sales: ALWAYS },
    };
  yield { rows: partsOwed(day), isByLine: true, counts: { owed: ALWAYS } };
  for await (const within of slicesOf(db, 'refunds', 'settled_at', day)) {
    const done = sql`select id, gateway, amount, order_id from refunds where ${within} and state = 'done'`;
    yield {
      rows: sql`select gateway, amount, order_id from (${done}) as done
        where not exists (select 1 from refund_lines where refund_id = done.id)`,
      counts: { refunds: ALWAYS },
    };
    yield {
      rows: sql`select gateway, parts.amount, parts.order_id, position
        from (${done}) as done cross join refund_lines as parts where refund_id = done.id`,
      isByLine: true,
      counts: { refunds: ALWAYS },
    };
  }
  for await (const within of slicesOf(db, 'orders', 'created_at', day, sql`method = 'cash'`))
    yield {
      rows: sql`select 'cash' as gateway, total as amount, id as order_id from orders where ${within} and ${IS_UNCOLLECTED}`,
      counts: { cash_due: ALWAYS },
    };
}

/**
 * An order's money pays its shipping first, and the rest is shared among its lines by their value. Each line gets the
 * difference of two rounded running totals, so that the shares add up to the đồng. It divides last, so that both
 * databases round a half as `portionsOf` does.
 */
const shareUpTo = (comparison: '<' | '<=') => sql`cast(round((amount - shipping) * 1.0 * (
  select coalesce(sum(price * quantity), 0) from order_lines as others
  where others.order_id = placed.id and others.position ${sql.raw(comparison)} lines.position) / subtotal) as bigint)`;

const SHARE = sql`case when price * quantity = subtotal then amount - shipping
  else ${shareUpTo('<=')} - ${shareUpTo('<')} end`;

/**
 * Shares each sum among its order's lines. It uses `cross join` because SQLite then keeps the order of tables as
 * written. Left to choose, it would start by scanning all order lines.
 */
const sharedOut = (rows: RawBuilder<unknown>) => sql`
  placed as materialized (
    select moved.*, orders.id, total - shipping_fee + discount as subtotal,
      case when total + discount > shipping_fee and shipping_fee < amount then shipping_fee else amount end as shipping
    from (${rows}) as moved left join orders on orders.id = moved.order_id),
  shared as materialized (
    select placed.*, shipping as share,
      case when id is null then 'Không khớp đơn hàng nào' else 'Phí vận chuyển' end as product
      from placed where shipping <> 0
    union all select placed.*, ${SHARE}, name
      from placed cross join order_lines as lines where lines.order_id = placed.id and subtotal > 0)`;

const namedByLine = (rows: RawBuilder<unknown>) => sql`shared as (
  select gateway, amount as share, coalesce(name, 'Phí vận chuyển') as product from (${rows}) as moved
    left join order_lines as lines on lines.order_id = moved.order_id and lines.position = moved.position)`;

async function sumUp(db: Database, { rows, isByLine, counts }: Movements) {
  const sums = MEASURES.map(
    (measure) =>
      sql`sum(case when ${counts[measure] ?? sql`false`} then share else 0 end) as ${sql.ref(measure)}`,
  );
  const summed = await sql<Omit<TakingsRow, 'day'>>`
    with ${isByLine ? namedByLine(rows) : sharedOut(rows)}
    select product, gateway, ${sql.join(sums)} from shared where share <> 0 group by 1, 2`.execute(db);
  return summed.rows;
}

/** Yields the figures sorted by day, product and gateway. `span` must cover whole days. */
export async function* takingsIn(db: Database, span: Span): AsyncGenerator<TakingsRow> {
  for (let start = span.start; start < span.end; start += DAY) {
    const day = formatIsoDate(start);
    const rows = new Map<string, TakingsRow>();
    for await (const movements of movementsIn(db, { start, end: start + DAY })) {
      for (const row of await sumUp(db, movements)) {
        const key = `${row.product}\n${row.gateway}`;
        const earlier = rows.get(key);
        rows.set(key, { day, ...row, ...(earlier && totalsOf([earlier, row])) });
      }
    }
    yield* [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  }
}

/** Money that is neither delivered nor returned, whenever it came. */
export async function owedNow(db: Database): Promise<number> {
  const parts = sql<{
    owed: number;
  }>`select coalesce(sum(amount), 0) as owed from (${partsOwed(ALL_TIME)}) as parts`;
  let owed = (await parts.execute(db)).rows[0]?.owed ?? 0;
  for await (const within of slicesOf(db, 'charges', 'received_at', ALL_TIME, IS_OWED)) {
    const slice = db.selectFrom('charges').select(sql<number>`coalesce(sum(amount), 0)`.as('owed'));
    owed += (await slice.where(within).executeTakeFirstOrThrow()).owed;
  }
  return owed;
}
