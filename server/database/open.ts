import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Kysely, Migrator, type Migration } from 'kysely';
import type { Config } from '../config';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';
import { postgresDialect } from './postgres';
import { sqliteDialect } from './sqlite';
import type { Database, Tables } from './tables';

/** As DATA_DIR, keeps SQLite off the disk. */
export const IN_MEMORY = ':memory:';

const QUERY_LIMIT_MS = 30_000;

const migrations = Object.fromEntries(
  Object.entries(import.meta.glob<Migration>('../migrations/*.ts', { eager: true })).map(
    ([path, migration]) => [basename(path, '.ts'), migration],
  ),
);

function dialectFor({ databaseUrl, dataDir, poolSize }: Config, limitMs: number, log: Log) {
  if (databaseUrl) return postgresDialect(databaseUrl, poolSize, limitMs, log);
  if (dataDir === IN_MEMORY) return sqliteDialect(IN_MEMORY);
  mkdirSync(dataDir, { recursive: true });
  return sqliteDialect(join(dataDir, 'telco-webview.sqlite'));
}

async function migrate(db: Database) {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error('A migration failed');
}

function explain(error: Error & { code?: string }): string {
  if (error.message.startsWith('corrupted migrations')) {
    return 'a newer version of telco-webview has upgraded it. Run that version, or restore a backup';
  }
  return error.message || (error.code ?? error.name);
}

/** Opens the database and brings its tables up to date. Its queries may take any time, as an import's must. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: dialectFor(config, 0, log) });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    const place = config.databaseUrl ? 'at DATABASE_URL' : `in DATA_DIR (${config.dataDir})`;
    throw new OperatorError(`Cannot use the database ${place}: ${explain(error as Error)}.`, {
      cause: error,
    });
  }
}

/** The same for a server, whose callers must not wait for ever on a database that has gone silent. */
export async function openServingDatabase(config: Config, log: Log): Promise<Database> {
  const db = await openDatabase(config, log);
  if (!config.databaseUrl) return db;
  await db.destroy();
  return new Kysely<Tables>({ dialect: dialectFor(config, QUERY_LIMIT_MS, log) });
}
