import { sql, type RawBuilder } from 'kysely';
import { giveWay } from '../give-way';
import type { Database, Tables } from './tables';

/** From `start` up to, and not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export const ALL_TIME: Span = { start: 0, end: Number.MAX_SAFE_INTEGER };

const SLICE_ROWS = 500;

/**
 * SQLite runs in the server's own thread, so one long statement would hold up every call. This splits `span` into
 * conditions that each match some hundreds of rows, however unevenly the rows are spread, and lets other calls run
 * between them. `column` needs an index. If that is a partial index, pass its condition as `among`.
 */
export async function* slicesOf<Name extends keyof Tables>(
  db: Database,
  table: Name,
  column: keyof Tables[Name] & string,
  { start, end }: Span,
  among: RawBuilder<unknown> = sql`true`,
) {
  const time = sql.ref(`${table}.${column}`);
  const between = (from: number, to: number) =>
    sql<boolean>`${among} and ${time} >= ${from} and ${time} < ${to}`;
  for (let from = start; from < end;) {
    const { rows } = await sql<{ at: number }>`select ${time} as at from ${sql.table(table)}
      where ${between(from, end)} order by ${time} limit 1 offset ${sql.lit(SLICE_ROWS)}`.execute(db);
    const to = Math.max(rows[0]?.at ?? end, from + 1);
    yield between(from, to);
    from = to;
    await giveWay();
  }
}
