import {
  sql,
  type Compilable,
  type CompiledQuery,
  type Expression,
  type Insertable,
  type RawBuilder,
} from 'kysely';
import { isPostgres } from './dialect';
import type { Database, Tables } from './tables';

/** Stands for an argument while the statement is built. */
class Slot {
  constructor(readonly index: number) {}
}

/**
 * A statement of a hot path. Building its text costs more than running it, so that is done once for each kind of
 * database. `build` gets its arguments as expressions, which keeps it from branching on them.
 */
export function prepared<Args extends unknown[], Row>(
  build: (
    db: Database,
    ...args: { [Index in keyof Args]: Expression<Args[Index]> }
  ) => Compilable<Row> | RawBuilder<Row>,
) {
  const built = new Map<boolean, CompiledQuery<Row>>();
  return async (db: Database, ...args: Args): Promise<Row[]> => {
    const slots = () => args.map((_, index) => sql.val(new Slot(index)));
    const statement = built.get(isPostgres(db)) ?? build(db, ...(slots() as never)).compile(db);
    built.set(isPostgres(db), statement);
    const { query, queryId, sql: text } = statement;
    const parameters = statement.parameters.map((value) =>
      value instanceof Slot ? args[value.index] : value,
    );
    return (await db.executeQuery<Row>({ query, queryId, sql: text, parameters })).rows;
  };
}

const inserts = new Map<string, (db: Database, ...values: unknown[]) => Promise<unknown>>();

/** Inserts one row on a hot path. There is one prepared statement for each table and set of columns. */
export async function insertRow<Name extends keyof Tables>(
  db: Database,
  table: Name,
  row: Insertable<Tables[Name]>,
) {
  const cells = Object.entries(row).filter(([, value]) => value !== undefined);
  const columns = cells.map(([column]) => column);
  const name = `${table} ${columns.join()}`;
  const insert =
    inserts.get(name) ??
    prepared<unknown[], unknown>(
      (_db, ...values) =>
        sql`insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.ref(column)))}) values (${sql.join(values)})`,
    );
  inserts.set(name, insert);
  await insert(db, ...cells.map(([, value]) => value));
}
