import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/sqlite';
import { isPostgres } from './dialect';
import { KEEP_PLAN } from './postgres-session';
import { prepared } from './prepared';
import type { Database } from './tables';

/** Its columns must be named one by one, and hold text or numbers. */
type Build<Row> = (db: Database, key: Expression<string>) => SelectQueryBuilder<never, never, Row>;
/** Gives the rows of each key. */
type Run<Row> = (keys: string[]) => Promise<Row[][]>;

/** A full batch leaves at once, so that the database works on it while we read further calls. */
const FULL_BATCH = 10;
const KEY = sql.ref<string>('asked.value');

/** The rows come as JSON, which is read faster than the driver hands over their cells. */
function onSqlite<Row>(db: Database, build: Build<Row>): Run<Row> {
  const run = prepared<[string], { list: string }>(
    (_db, keys) =>
      sql`select ${jsonArrayFrom(build(db, KEY))} as list from json_each(${keys}) as asked order by asked.rowid`,
  );
  return async (keys) => (await run(db, JSON.stringify(keys))).map(({ list }) => JSON.parse(list) as Row[]);
}

/** Given the keys as an array, whose length it can see, PostgreSQL would plan each batch anew. */
function onPostgres<Row>(db: Database, build: Build<Row>): Run<Row> {
  const run = prepared<[string], Row & { key_number: number }>(
    (_db, keys) => sql`${sql.raw(KEEP_PLAN)}select key_number, found.*
      from json_array_elements_text(${keys}) with ordinality as asked(value, key_number),
      lateral ${build(db, KEY)} as found`,
  );
  return async (keys) => {
    const lists = keys.map((): Row[] => []);
    for (const { key_number, ...row } of await run(db, JSON.stringify(keys)))
      lists[key_number - 1]?.push(row as Row);
    return lists;
  };
}

function gathering<Row>(run: Run<Row>) {
  let waiting: { key: string; resolve: (rows: Row[]) => void; reject: (error: unknown) => void }[] = [];
  function send() {
    const batch = waiting;
    if (!batch.length) return;
    waiting = [];
    run(batch.map(({ key }) => key)).then(
      (lists) => batch.forEach(({ resolve }, index) => resolve(lists[index] ?? [])),
      (error: unknown) => batch.forEach(({ reject }) => reject(error)),
    );
  }
  return (key: string) =>
    new Promise<Row[]>((resolve, reject) => {
      const count = waiting.push({ key, resolve, reject });
      if (count === 1) setImmediate(send);
      else if (count === FULL_BATCH) send();
    });
}

/**
 * Wraps a frequent query that takes one key. It is built and planned once, and the calls that arrive in one turn of the
 * event loop go to the database together. Nothing is cached: each row is read after its caller asked for it.
 */
export function batched<Row>(build: Build<Row>) {
  const readers = new WeakMap<Database, (key: string) => Promise<Row[]>>();
  return (db: Database, key: string): Promise<Row[]> => {
    const reader = readers.get(db) ?? gathering((isPostgres(db) ? onPostgres : onSqlite)(db, build));
    readers.set(db, reader);
    return reader(key);
  };
}
