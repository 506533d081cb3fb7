// The day's close, on screen.
import { sql } from 'kysely';
import { readDate, VIETNAM_OFFSET } from '../../src/contract/rules/dates';
import * as books from '../../src/contract/staff-books';
import { PARCEL_STAGES } from '../../src/contract/staff-queues';
import { IS_UNCOLLECTED, owedNow, takingsIn } from '../orders/books';
import { DAY } from '../platform/clock';
import { ALL_TIME, slicesOf, type Span } from '../platform/database/slices';
import type { Database } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { read } from '../platform/http/read';
import { IS_UNDER_WAY } from './parcels';

export function startOfDay(typed: string): number {
  const time = readDate(typed);
  if (time === undefined) throw refusal('Ngày không hợp lệ.');
  return time - ((time + VIETNAM_OFFSET) % DAY);
}

export function spanOf(period: books.Period): Span {
  const span = { start: startOfDay(period.from), end: startOfDay(period.to) + DAY };
  const fault = books.periodFault((span.end - span.start) / DAY);
  if (fault) throw refusal(fault);
  return span;
}

/** Starts from the parcels under way, because those stay few however many cash orders there have been. */
async function cashDueNow(db: Database): Promise<number> {
  let due = 0;
  for (const stage of PARCEL_STAGES) {
    const among = sql`${IS_UNDER_WAY} and stage = ${stage}`;
    for await (const within of slicesOf(db, 'shop_order_details', 'confirmed_at', ALL_TIME, among)) {
      const { rows } = await sql<{ due: number }>`select coalesce(sum(total), 0) as due
        from shop_order_details cross join orders
        where ${within} and orders.id = order_id and method = 'cash' and ${IS_UNCOLLECTED}`.execute(db);
      due += rows[0]?.due ?? 0;
    }
  }
  return due;
}

const balances = read(books.getBalances, async (_data, { db }) => ({
  owed: await owedNow(db),
  cash_due: await cashDueNow(db),
  ...(await db
    .selectFrom('wallets')
    .select(sql<number>`coalesce(sum(-balance), 0)`.as('overdrawn'))
    .where('balance', '<', 0)
    .executeTakeFirstOrThrow()),
}));

const takings = read(books.getTakings, async (period, { db }) => {
  const rows = [];
  for await (const row of takingsIn(db, spanOf(period))) rows.push(row);
  return { rows };
});

export const takingsHandlers = [takings, balances];
