// A row is claimed by moving its `due_at` on, so the work of an instance that dies falls due again by itself.
import { sql, type Expression, type Kysely, type SqlBool } from 'kysely';
import { MINUTE } from '../clock';
import { isPostgres } from '../database/dialect';
import type { Database, Tables } from '../database/tables';

export interface DueRow {
  id: string | number;
  /** Rises by one each time that the row is claimed. */
  tries: number;
  /** While a try is under way, this is when its claim lapses. */
  due_at: number | null;
}

/** The rows of a table that match `filter`. The table needs an index on the filter's columns and then `due_at`. */
export interface Queue {
  db: Database;
  table: keyof Tables;
  filter: Expression<SqlBool>;
  now: number;
}

/** A row that has been due for this long is backlog. Rows that fell due later are taken before it. */
export const BACKLOG_AGE_MS = MINUTE;

/** The order in which due rows are taken. Within each rank, the row that has waited longest goes first. */
export const RANKS = ['new', 'retry', 'backlog'] as const;
export type Rank = (typeof RANKS)[number];

const anyTable = (db: Database) => db as unknown as Kysely<Record<string, DueRow>>;

function dueRows({ db, table, filter, now }: Queue, withBacklog: boolean) {
  const due = anyTable(db).selectFrom<string>(table).selectAll().where(filter).where('due_at', '<=', now);
  return (withBacklog ? due : due.where('due_at', '>', now - BACKLOG_AGE_MS)).orderBy('due_at').orderBy('id');
}

/** Only reads, so that an idle job does not wait for SQLite's write lock, which an import may hold. */
export const isAnyDue = async (queue: Queue, withBacklog: boolean) =>
  (await dueRows(queue, withBacklog).limit(1).executeTakeFirst()) !== undefined;

/** Call it in a transaction. It gives the rows as they were before `change`, but with this try counted. */
export async function claim(queue: Queue, rank: Rank, most: number, change: Pick<DueRow, 'due_at'>) {
  const due = await dueRows(queue, rank === 'backlog')
    .$if(rank === 'new', (query) => query.where('tries', '=', 0))
    .$if(isPostgres(queue.db), (query) => query.forUpdate().skipLocked())
    .limit(most)
    .execute();
  if (!due.length) return [];
  const ids = due.map(({ id }) => id);
  await anyTable(queue.db)
    .updateTable<string>(queue.table)
    .set({ ...change, tries: sql`tries + 1` })
    .where('id', 'in', ids)
    .execute();
  return due.map((row) => ({ ...row, tries: row.tries + 1, due_at: change.due_at }));
}

/** False where the claim no longer stands: another instance has taken the row, or something else has settled it. */
export async function changeClaimed({ db, table }: Queue, { id, tries, due_at }: DueRow, change: object) {
  const { numUpdatedRows } = await anyTable(db)
    .updateTable<string>(table)
    .set(change)
    .where((where) => where.and({ id, tries, due_at }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
