// All that differs between SQLite and PostgreSQL above the driver.
import {
  CompiledQuery,
  PostgresAdapter,
  sql,
  type CreateTableBuilder,
  type Dialect,
  type Expression,
  type Kysely,
} from 'kysely';
import type { Database } from './tables';

/**
 * Two dialects for one database. On PostgreSQL `reserved` has connections of its own, and on SQLite its writes go
 * first.
 */
export interface Lanes {
  ordinary: Dialect;
  reserved: Dialect;
}

export const isPostgres = <T>(db: Kysely<T>) => db.getExecutor().adapter instanceof PostgresAdapter;

/** Starts a table whose `id` counts up by itself. */
export function tableWithId<T, Name extends string>(
  db: Kysely<T>,
  name: Name,
): CreateTableBuilder<Name, 'id'> {
  const table = db.schema.createTable(name);
  return isPostgres(db)
    ? table.addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity())
    : table.addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement());
}

/**
 * Waits for every other transaction that holds `name`, on any instance, and holds it until this one ends.
 * SQLite runs one writing transaction at a time anyway.
 */
export async function lock(transaction: Database, name: string): Promise<void> {
  if (!isPostgres(transaction)) return;
  await transaction.executeQuery(
    CompiledQuery.raw('select pg_advisory_xact_lock(hashtextextended($1, 0))', [name]),
  );
}

/** Unlike `like`, it uses an index on both databases. On PostgreSQL that must have `text_pattern_ops`. */
export function startsWith(db: Database, text: Expression<unknown>, start: string) {
  const [from, below] = (isPostgres(db) ? ['~>=~', '~<~'] : ['>=', '<']).map((operator) => sql.raw(operator));
  return sql<boolean>`(${text} ${from} ${start} and ${text} ${below} ${`${start}\u{10FFFF}`})`;
}

/** For a migration: runs `statement` for each row that `event` touches. The statement may read `new` and `old`. */
export async function createTrigger<T>(db: Kysely<T>, name: string, event: string, statement: string) {
  const trigger = `create trigger ${name} ${event}`;
  const statements = isPostgres(db)
    ? [
        `create function ${name}() returns trigger language plpgsql as $$ begin ${statement}; return null; end $$`,
        `${trigger} execute function ${name}()`,
      ]
    : [`${trigger} begin ${statement}; end`];
  for (const text of statements) await sql.raw(text).execute(db);
}

/**
 * Call it after tables have grown quickly. PostgreSQL would keep its plans for small ones until it noticed by itself.
 */
export async function remeasure(db: Database, tables: string[]): Promise<void> {
  if (isPostgres(db) && tables.length)
    await sql`analyze (skip_locked) ${sql.join(tables.map((table) => sql.table(table)))}`.execute(db);
}
