// A planned change is plain data, so that it can wait in the database until its file has been accepted.
import { sql, type Kysely } from 'kysely';
import type { Database, Tables } from '../database/tables';
import { spelling, spellingOf } from './spelling';

/** Keeps a statement within both databases' limits on parameters, and each change short. */
export const BATCH_ROWS = 500;

export type Values = Record<string, string | number | null>;

/** A table, and the columns of a unique index that tell its rows apart. */
export interface Target {
  table: keyof Tables;
  key: string[];
}

export type Change = Target & { rows: Values[] } & (
    | { action: 'put'; /** What a known row takes over. */ columns: string[] }
    | { action: 'withdraw'; /** Without this, the rows are deleted. */ set?: Values }
  );

/** The importers name their tables' columns; from here on they are data. */
const untyped = (db: Database) => db as unknown as Kysely<Record<string, Values>>;

export const keyOf = ({ key }: Target, row: object) => key.map((name) => (row as Values)[name]).join(' ');

/** Conditions that find these rows through their index: one for each value of the key's leading columns. */
function conditionsFor({ key }: Target, rows: Values[], inAnySpelling = false) {
  const groups = new Map<string, Values[]>();
  const [last = '', ...leading] = key.toReversed();
  for (const row of rows) {
    const start = JSON.stringify(leading.map((name) => row[name]));
    const group = groups.get(start) ?? [];
    group.push(row);
    groups.set(start, group);
  }
  return Array.from(groups.values(), (group) => {
    const equal = leading.map((name) => sql`${sql.ref(name)} = ${group[0]?.[name]}`);
    const among = inAnySpelling
      ? sql`${spelling(sql.ref(last))} in (${sql.join(group.map((row) => spellingOf(String(row[last]))))})`
      : sql`${sql.ref(last)} in (${sql.join(group.map((row) => row[last]))})`;
    return sql<boolean>`${sql.join([...equal, among], sql` and `)}`;
  });
}

/** The stored rows that have the keys of these, by `keyOf`. `inAnySpelling` is for a key that ends in a code. */
export async function findStored(db: Database, target: Target, rows: Values[], inAnySpelling = false) {
  const stored = new Map<string, Values>();
  for (const condition of conditionsFor(target, rows, inAnySpelling)) {
    const found = await untyped(db).selectFrom(target.table).selectAll().where(condition).execute();
    for (const row of found) stored.set(keyOf(target, row), row);
  }
  return stored;
}

/** The key and `columns` of every stored row, some hundreds at a time. */
export async function* everyStored(db: Database, { table, key }: Target, columns: string[]) {
  const tuple = sql.join(key.map((name) => sql.ref(name)));
  const all = untyped(db)
    .selectFrom(table)
    .select([...key, ...columns])
    .orderBy(tuple)
    .limit(BATCH_ROWS);
  for (let rows = await all.execute(); rows.length;) {
    yield rows;
    const last = sql.join(key.map((name) => rows.at(-1)?.[name]));
    rows = await all.where(sql<boolean>`(${tuple}) > (${last})`).execute();
  }
}

/** For `doUpdateSet`: these columns take the values of the row that was to be inserted. */
export const fromNewRow = (columns: string[]) =>
  Object.fromEntries(columns.map((name) => [name, sql.ref<never>(`excluded.${name}`)]));

export async function storeChange(change: Change, { db }: { db: Database }): Promise<void> {
  const { table, key, rows } = change;
  if (change.action === 'put') {
    const { columns } = change;
    await untyped(db)
      .insertInto(table)
      .values(rows)
      .onConflict((conflict) =>
        columns.length ? conflict.columns(key).doUpdateSet(fromNewRow(columns)) : conflict.doNothing(),
      )
      .execute();
    return;
  }
  for (const condition of conditionsFor(change, rows)) {
    if (change.set) await untyped(db).updateTable(table).set(change.set).where(condition).execute();
    else await untyped(db).deleteFrom(table).where(condition).execute();
  }
}
