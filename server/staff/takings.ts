// The day's close. The screen and the spreadsheet show the same rows, which one statement reads at one moment.
import { sql } from 'kysely';
import { formatDate, formatIsoDate, readDate, VIETNAM_OFFSET } from '../../src/contract/rules/dates';
import * as books from '../../src/contract/staff-books';
import { CHANNEL_LABELS, type MoneyChannel } from '../../src/contract/staff-orders';
import { DAY } from '../platform/clock';
import type { Database } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { readAs } from '../platform/http/body';
import { raw, read } from '../platform/http/read';
import { send } from '../platform/http/send';
import { workbook, WORKBOOK_TYPE } from '../platform/spreadsheets/workbook';
import { NOT_PREPAID } from '../sellers/shop/orders';
import { audit } from './audit';
import { IS_UNDER_WAY } from './parcels';

/** Spelt as in the partial index. */
const IS_OWED = sql<boolean>`receipts.state in ('REVIEW', 'REFUNDING')`;
/** Not spelt as in its partial index, which PostgreSQL would read whole in place of the day's steps. */
const IN_CASH = sql<boolean>`coalesce(length(payment_id), 0) = 0`;

export function startOfDay(typed: string): number {
  const time = readDate(typed);
  if (time === undefined) throw refusal('Ngày không hợp lệ.');
  return time - ((time + VIETNAM_OFFSET) % DAY);
}

function spanOf({ from, to }: books.Period) {
  const [start, end] = [startOfDay(from), startOfDay(to) + DAY];
  if (end <= start) throw refusal('Ngày kết thúc không được trước ngày bắt đầu.');
  if (end - start > books.LONGEST_PERIOD_DAYS * DAY)
    throw refusal(`Mỗi lần chỉ xem được tối đa ${books.LONGEST_PERIOD_DAYS} ngày.`);
  return { start, end };
}
type Span = ReturnType<typeof spanOf>;

/** Every sum that counts in the span, with the payment or the cash order that it belongs to. */
function movements({ start, end }: Span) {
  const within = (column: string) => sql`${sql.ref(column)} >= ${start} and ${sql.ref(column)} < ${end}`;
  const cashAt = (measure: books.Measure, step: string) => sql`
    select ${sql.lit(measure)}, steps.created_at, 'cash', total, null, code
    from fulfilment_steps as steps join shop_orders on code = order_code
    where step = ${sql.lit(step)} and ${within('steps.created_at')} and ${IN_CASH}
      and exists (select 1 from fulfilment_steps where order_code = code and step = 'delivered')`;
  return sql`
    select 'received' as measure, received_at as at, gateway, amount, payment_id, cast(null as text) as cash_order
      from receipts where ${within('received_at')}
    union all select 'sales', delivered_at, gateway, amount, payment_id, null from receipts where ${within('delivered_at')}
    union all select 'owed', received_at, gateway, amount, payment_id, null from receipts where ${IS_OWED} and ${within('received_at')}
    union all select 'refunds', settled_at, gateway, amount, payment_id, null from refunds where state = 'done' and ${within('settled_at')}
    union all ${cashAt('received', 'delivered')}
    union all ${cashAt('sales', 'delivered')}
    union all ${cashAt('refunds', 'returned')}
    union all select 'cash_due', created_at, 'cash', total, null, code from shop_orders
      where ${NOT_PREPAID} and ${within('created_at')} and predates_steps = 0 and ${IS_UNDER_WAY}`;
}

/**
 * A shop order's money pays its shipping first, and the rest is shared among its lines by their value. Each line gets
 * the difference of two rounded running totals, so that the shares add up to the đồng.
 */
const shareUpTo = (comparison: '<' | '<=') => sql`cast(round((amount - shipping) * (
  select coalesce(sum(price * quantity), 0) * 1.0 / subtotal from shop_order_lines as others
  where others.order_code = code and others.id ${sql.raw(comparison)} lines.id)) as bigint)`;

/** The join to the lines is spelt `cross`, which SQLite takes in the order written. It would start from every line. */
async function readTakings(db: Database, span: Span): Promise<books.TakingsRow[]> {
  const sums = books.MEASURES.map(
    (measure) =>
      sql`sum(case when measure = ${sql.lit(measure)} then amount else 0 end) as ${sql.ref(measure)}`,
  );
  const { rows } = await sql<books.Figures & { day: number; product: string; gateway: MoneyChannel }>`
    with placed as materialized (
      select measure, at, gateway, amount, title, shop.code, subtotal,
        case when subtotal > 0 and shipping_fee < amount then shipping_fee else amount end as shipping
      from (${movements(span)}) as moved
      left join subscription_orders on subscription_orders.payment_id = moved.payment_id
      left join shop_orders as shop on shop.code = coalesce(cash_order, (select code from shop_orders where payment_id = moved.payment_id))),
    shared as (
      select measure, at, gateway, amount, coalesce(title, 'Không khớp đơn hàng nào') as product from placed where code is null
      union all select measure, at, gateway, shipping, 'Phí vận chuyển' from placed where code is not null
      union all select measure, at, gateway, ${shareUpTo('<=')} - ${shareUpTo('<')}, name
        from placed cross join shop_order_lines as lines where lines.order_code = code and subtotal > 0)
    select (at + ${sql.lit(VIETNAM_OFFSET)}) / ${sql.lit(DAY)} as day, product, gateway, ${sql.join(sums)}
    from shared where amount <> 0 group by 1, 2, 3 order by 1, 2, 3`.execute(db);
  return rows.map((row) => ({ ...row, day: formatIsoDate(row.day * DAY) }));
}

const takings = read(books.getTakings, async (period, { db }) => {
  const span = spanOf(period);
  const { owed_before } = await db
    .selectFrom('receipts')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('owed_before'))
    .where(IS_OWED)
    .where('received_at', '<', span.start)
    .executeTakeFirstOrThrow();
  return { rows: await readTakings(db, span), owed_before };
});

const spreadsheet = raw(books.exportTakings, async (call) => {
  const span = spanOf(readAs(books.exportTakings.request, call.http.req.query()));
  const rows = await readTakings(call.db, span);
  const amounts = (figures: books.Figures) => books.MEASURES.map((measure) => figures[measure]);
  const file = workbook('Chốt ngày', [
    {
      cells: [
        'Ngày',
        'Sản phẩm',
        'Kênh thanh toán',
        ...books.MEASURES.map((measure) => books.MEASURE_LABELS[measure]),
      ],
      bold: true,
    },
    ...rows.map((row) => ({
      cells: [formatDate(startOfDay(row.day)), row.product, CHANNEL_LABELS[row.gateway], ...amounts(row)],
    })),
    { cells: ['Tổng cộng', '', '', ...amounts(books.totalsOf(rows))], bold: true },
  ]);
  const days = [span.start, span.end - DAY];
  await audit(call, call.staff.name, { action: 'exported', detail: days.map(formatDate).join(' – ') });
  return send(call.http, new Uint8Array(file), 200, {
    'Content-Type': WORKBOOK_TYPE,
    'Content-Disposition': `attachment; filename="chot-ngay_${days.map(formatIsoDate).join('_')}.xlsx"`,
  });
});

export const takingsHandlers = [takings, spreadsheet];
