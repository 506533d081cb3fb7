import { createHash } from 'node:crypto';
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { errorFields, type Log } from '../log';

/** A statement that starts with this has its plan kept on its connection. */
export const KEEP_PLAN = '/* keep plan */ ';

const CONNECT_LIMIT_MS = 5000;
/** A newer instance has migrated a table under a kept plan, which only a new connection forgets. */
const STALE_PLAN = '0A000';

const names = new Map<string, string>();

function nameOf(text: string): string {
  const name = names.get(text) ?? createHash('sha256').update(text).digest('base64url');
  names.set(text, name);
  return name;
}

/** The driver's own rows get a new hidden class with each query, which slows all code that reads them. */
function withNamedCells({ command, rowCount, fields, rows }: pg.QueryArrayResult<unknown[]>) {
  const named = rows.map((cells) => {
    const row: Record<string, unknown> = {};
    fields.forEach(({ name }, index) => (row[name] = cells[index]));
    return row;
  });
  return { command, rowCount, rows: named };
}

/**
 * After a timeout the statement may still run, and no rollback is sure to follow it. Back in the pool, such a
 * connection would have its half-done work committed by the next caller, so it is closed instead.
 */
function closingWhenInDoubt(client: pg.PoolClient): PostgresPoolClient {
  let doubt: Error | undefined;
  const query = async (text: string, values: unknown[]) => {
    if (doubt) throw doubt;
    try {
      const name = text.startsWith(KEEP_PLAN) ? nameOf(text) : undefined;
      return withNamedCells(await client.query({ text, values, name, rowMode: 'array' }));
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.code === STALE_PLAN) doubt = error as Error;
      throw error;
    }
  };
  // Kysely's other overload takes a cursor, which we never use.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(doubt) };
}

/** `limitMs` bounds each query and each pause within a transaction; 0 is no limit. */
export function postgresDialect(url: string, poolSize: number, limitMs: number, log: Log): Dialect {
  // The driver gives these as text. Our times and amounts all fit a number, as they do in SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    query_timeout: limitMs,
    // An instance that vanishes in mid-transaction must not keep a customer's lock.
    idle_in_transaction_session_timeout: limitMs,
  });
  // Unheard, a dropped connection would end the process. The pool replaces it on the next query.
  pool.on('error', () => undefined);
  pool.on('connect', (client) =>
    client.on('error', (error) => log('warn', 'database connection lost', errorFields(error))),
  );
  return new PostgresDialect({
    pool: { connect: async () => closingWhenInDoubt(await pool.connect()), end: () => pool.end() },
  });
}
