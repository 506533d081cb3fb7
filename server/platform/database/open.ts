import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely } from 'kysely';
import type { Config } from '../config';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';
import { refuseOperatorData } from './claim';
import { isUnverifiedCertificate } from './faults';
import { skipUsedIds } from './fresh-ids';
import { migrate } from './migrate';
import { postgresLanes } from './postgres';
import { sqliteLanes } from './sqlite';
import type { Database, Tables } from './tables';

/** As DATA_DIR, keeps SQLite off the disk. */
export const IN_MEMORY = ':memory:';

const QUERY_LIMIT_MS = 30_000;

export function sqlitePath({ dataDir }: Config): string {
  if (dataDir) return dataDir === IN_MEMORY ? IN_MEMORY : join(dataDir, 'telco-webview.sqlite');
  throw new OperatorError(
    "Set DATABASE_URL or DATA_DIR to say where production's data is kept. For the sandbox, add --sandbox.",
  );
}

/** SQLite gives the files that it makes beside the database the database's own mode. */
function privateFile(path: string): string {
  if (path === IN_MEMORY) return path;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Opening and closing a file that SQLite has open in this process would release its locks.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) chmodSync(file, 0o600);
  return path;
}

/** Destroying `db` closes both. */
export interface Connections {
  db: Database;
  /** The same database for payments' notices, which no other call can keep waiting for a connection. */
  reservedDb: Database;
}

function connect(config: Config, limitMs: number, log: Log): Connections {
  const { databaseUrl, poolSize } = config;
  const { ordinary, reserved } = databaseUrl
    ? postgresLanes(databaseUrl, poolSize, limitMs, log)
    : sqliteLanes(privateFile(sqlitePath(config)));
  return {
    db: new Kysely<Tables>({ dialect: ordinary }),
    reservedDb: new Kysely<Tables>({ dialect: reserved }),
  };
}

function explain(error: Error & { code?: string }): string {
  const reason = (error.message || (error.code ?? error.name)).replace(/[;.] .*|\.$/s, '');
  return isUnverifiedCertificate(error)
    ? `its certificate cannot be verified (${reason}). Add sslrootcert=/path/to/its-authority.pem to the query of DATABASE_URL, and name the host as the certificate does. Unlike psql, this driver verifies under sslmode=require; sslmode=no-verify encrypts without verifying`
    : error.message || reason;
}

export function unusable({ databaseUrl, dataDir }: Config, error: unknown): OperatorError {
  const place = databaseUrl ? 'at DATABASE_URL' : `in DATA_DIR (${dataDir ?? ''})`;
  return new OperatorError(`Cannot use the database ${place}: ${explain(error as Error)}.`, { cause: error });
}

async function openMigrated(config: Config, log: Log, mayUpgrade: boolean) {
  let connections: Connections | undefined;
  try {
    connections = connect(config, 0, log);
    if (!config.production) await refuseOperatorData(connections.db);
    const applied = await migrate(connections.db, undefined, mayUpgrade);
    await skipUsedIds(connections.db);
    return { connections, applied };
  } catch (error) {
    await connections?.db.destroy();
    throw (config.databaseUrl ?? config.dataDir) ? unusable(config, error) : error;
  }
}

/** Opens the database for a command, whose queries may take any time. It refuses any other version's tables. */
export const openDatabase = async (config: Config, log: Log) =>
  (await openMigrated(config, log, false)).connections.db;

/** Brings the tables up to date, and returns the names of the migrations that this took. */
export async function upgradeDatabase(config: Config, log: Log): Promise<string[]> {
  const { connections, applied } = await openMigrated(config, log, true);
  await connections.db.destroy();
  return applied;
}

/** Upgrades and opens it for a server, whose callers must not wait for ever on a database that has gone silent. */
export async function openServingDatabase(config: Config, log: Log): Promise<Connections> {
  const { connections } = await openMigrated(config, log, true);
  if (!config.databaseUrl) return connections;
  await connections.db.destroy();
  return connect(config, QUERY_LIMIT_MS, log);
}
