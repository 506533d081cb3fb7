import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely } from 'kysely';
import type { Config } from '../config';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';
import { isUnverifiedCertificate } from './faults';
import { migrate } from './migrate';
import { postgresLanes } from './postgres';
import { sqliteLanes } from './sqlite';
import type { Database, Tables } from './tables';

/** As DATA_DIR, keeps SQLite off the disk. */
export const IN_MEMORY = ':memory:';

const QUERY_LIMIT_MS = 30_000;

export const sqlitePath = ({ dataDir }: Config) => join(dataDir, 'telco-webview.sqlite');

/** Destroying `db` closes both. */
export interface Connections {
  db: Database;
  /** The same database for payments' notices, which no other call can keep waiting for a connection. */
  reservedDb: Database;
}

function connect(config: Config, limitMs: number, log: Log): Connections {
  const { databaseUrl, dataDir, poolSize } = config;
  if (!databaseUrl && dataDir !== IN_MEMORY) mkdirSync(dataDir, { recursive: true });
  const { ordinary, reserved } = databaseUrl
    ? postgresLanes(databaseUrl, poolSize, limitMs, log)
    : sqliteLanes(dataDir === IN_MEMORY ? IN_MEMORY : sqlitePath(config));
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
  const place = databaseUrl ? 'at DATABASE_URL' : `in DATA_DIR (${dataDir})`;
  return new OperatorError(`Cannot use the database ${place}: ${explain(error as Error)}.`, { cause: error });
}

async function openMigrated(config: Config, log: Log, mayUpgrade: boolean) {
  let connections: Connections | undefined;
  try {
    connections = connect(config, 0, log);
    return { connections, applied: await migrate(connections.db, undefined, mayUpgrade) };
  } catch (error) {
    await connections?.db.destroy();
    throw unusable(config, error);
  }
}

/** Opens the database for a command, whose queries may take any time. It refuses any other version's tables. */
export const openDatabase = async (config: Config, log: Log) =>
  (await openMigrated(config, log, false)).connections.db;

/** Brings the tables up to date, and answers the names of the migrations that this took. */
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
