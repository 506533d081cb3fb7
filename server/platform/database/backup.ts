// On both databases a backup is a snapshot of one moment, and finishes however much is written meanwhile. It does not
// migrate the database.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import type { Config } from '../config';
import { OperatorError } from '../operator-error';
import { sqlitePath, unusable } from './open';
import { CONNECT_LIMIT_MS } from './postgres';
import { isDirect } from './postgres-session';
import { Sqlite } from './sqlite-driver';

/** SQLite's own `.backup` starts again at every write of another process. */
function copySqlite(config: Config, file: string) {
  const path = sqlitePath(config);
  if (!existsSync(path))
    throw new OperatorError(`There is no ${path}. Set DATA_DIR or DATABASE_URL as the server has it.`);
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    database.prepare('vacuum into ?').run(file);
  } catch (error) {
    throw new OperatorError(`The backup failed: ${(error as Error).message}.`);
  } finally {
    database.close();
  }
}

/** pg_dump empties its session's search path, which behind a pooler the server would then inherit. */
async function refusePooler(config: Config) {
  const client = new pg.Client({
    connectionString: config.databaseUrl,
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
  });
  await client.connect().catch((error: unknown) => Promise.reject(unusable(config, error)));
  if (await isDirect(client).finally(() => client.end())) return;
  throw new OperatorError(
    'DATABASE_URL leads to a connection pooler. For a backup, give it the address of PostgreSQL itself.',
  );
}

async function dumpPostgres(config: Config, url: URL, file: string) {
  await refusePooler(config);
  // The password goes in the environment, because any user of the machine can read a program's arguments.
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = '';
  url.search = url.search.replace('sslmode=no-verify', 'sslmode=require');
  try {
    await promisify(execFile)('pg_dump', ['--format=custom', '--no-password', `--file=${file}`, url.href], {
      env,
    });
  } catch (error) {
    const { code, stderr = '' } = error as { code?: unknown; stderr?: string };
    throw new OperatorError(
      code === 'ENOENT'
        ? "A backup needs pg_dump, of PostgreSQL's version or newer. On Debian: apt-get install postgresql-client"
        : `The backup failed: ${stderr.trim()}`,
    );
  }
}

/** `file` appears only once it is whole, and only its owner can read it. */
export async function backUp(config: Config, file: string): Promise<void> {
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`);
  const partial = `${file}.${process.pid}.partial`;
  const handle = await open(partial, 'wx', 0o600);
  try {
    if (config.databaseUrl) await dumpPostgres(config, new URL(config.databaseUrl), partial);
    else copySqlite(config, partial);
    await handle.sync();
    await rename(partial, file);
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}
