// Kysely's migrator holds its lock by the session, which leaks behind a pooler, and refuses a newer database.
// This one keeps the same table and lock number, so that it takes turns with a release that still uses Kysely's.
import { basename } from 'node:path';
import { sql, type Kysely, type Migration } from 'kysely';
import { isPostgres } from './dialect';

type Ledger = Kysely<{ kysely_migration: { name: string; timestamp: string } }>;

const LOCK = sql.raw('3853314791062309107');

const OWN_MIGRATIONS = Object.fromEntries(
  Object.entries(import.meta.glob<Migration>('../migrations/*.ts', { eager: true })).map(
    ([path, migration]) => [basename(path, '.ts'), migration],
  ),
);

async function pending(db: Ledger, names: string[]): Promise<string[]> {
  const done = await db.selectFrom('kysely_migration').select('name').execute();
  return names.filter((name) => !done.some((row) => row.name === name)).sort();
}

/** Runs what is missing, in one transaction. Migrations only add, so those of a later release do no harm. */
export async function migrate<Tables>(database: Kysely<Tables>, migrations = OWN_MIGRATIONS): Promise<void> {
  const names = Object.keys(migrations);
  await (database as unknown as Ledger).transaction().execute(async (db) => {
    if (isPostgres(database)) await sql`select pg_advisory_xact_lock(${LOCK})`.execute(db);
    await db.schema
      .createTable('kysely_migration')
      .ifNotExists()
      .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
      .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
      .execute();
    for (const name of await pending(db, names)) {
      await migrations[name]?.up(db);
      await db.insertInto('kysely_migration').values({ name, timestamp: new Date().toISOString() }).execute();
    }
  });
}
