// We do not use Kysely's migrator: its lock belongs to a session, so it leaks behind a pooler, and on SQLite it uses no
// transaction. We keep its table of migrations, because released databases have that table.
import { basename } from 'node:path';
import { sql, type Kysely, type Migration } from 'kysely';
import { OperatorError } from '../operator-error';
import { isPostgres } from './dialect';

type Ledger = Kysely<{ kysely_migration: { name: string; timestamp: string } }>;

const LOCK = sql.raw('3853314791062309107');

const OWN_MIGRATIONS = Object.fromEntries(
  Object.entries(import.meta.glob<Migration>('../migrations/*.ts', { eager: true })).map(
    ([path, migration]) => [basename(path, '.ts'), migration],
  ),
);

async function readLedger(db: Ledger): Promise<string[]> {
  await db.schema
    .createTable('kysely_migration')
    .ifNotExists()
    .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
    .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
    .execute();
  const rows = await db.selectFrom('kysely_migration').select('name').orderBy('name').execute();
  return rows.map(({ name }) => name);
}

async function refuseBrokenReferences(db: Ledger) {
  const [broken] = (await sql<{ table: string; parent: string }>`pragma foreign_key_check`.execute(db)).rows;
  if (broken)
    throw new Error(`a migration left a row of ${broken.table} without its row in ${broken.parent}`);
}

/**
 * Runs the migrations that are missing, all or nothing, and returns their names. Unless `mayUpgrade`, it only fills an
 * empty database, because an earlier version may still be serving from any other.
 */
export async function migrate<Tables>(
  database: Kysely<Tables>,
  migrations = OWN_MIGRATIONS,
  mayUpgrade = true,
): Promise<string[]> {
  const onSqlite = !isPostgres(database);
  // SQLite changes a table by copying it and dropping the old one, which its foreign keys would refuse. They can be
  // switched off only outside a transaction, and are checked as a whole before this one commits.
  if (onSqlite) await sql`pragma foreign_keys = off`.execute(database);
  try {
    return await (database as unknown as Ledger).transaction().execute(async (db) => {
      if (!onSqlite) await sql`select pg_advisory_xact_lock(${LOCK})`.execute(db);
      const done = await readLedger(db);
      const unknown = done.find((name) => !(name in migrations));
      if (unknown) {
        throw new OperatorError(
          `a newer version of telco-webview has migrated it (${unknown}). Run that version, or restore the backup from before the upgrade`,
        );
      }
      const missing = Object.keys(migrations)
        .filter((name) => !done.includes(name))
        .sort();
      if (missing.length && done.length && !mayUpgrade) {
        throw new OperatorError(
          'an earlier version of telco-webview wrote it. Back it up, stop every server, and run "telco-webview migrate"',
        );
      }
      for (const name of missing) {
        await migrations[name]?.up(db);
        await db
          .insertInto('kysely_migration')
          .values({ name, timestamp: new Date().toISOString() })
          .execute();
      }
      if (onSqlite && missing.length) await refuseBrokenReferences(db);
      return missing;
    });
  } finally {
    if (onSqlite) await sql`pragma foreign_keys = on`.execute(database);
  }
}
