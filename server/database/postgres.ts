import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { errorFields, type Log } from '../log';

const CONNECT_LIMIT_MS = 5000;
const QUERY_LIMIT_MS = 30_000;

export function postgresDialect(url: string, poolSize: number, log: Log): Dialect {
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
    query_timeout: QUERY_LIMIT_MS,
    // An instance that vanishes in mid-transaction must not keep a customer's lock.
    idle_in_transaction_session_timeout: QUERY_LIMIT_MS,
  });
  // Unheard, a dropped connection would end the process. The pool replaces it on the next query.
  pool.on('error', () => undefined);
  pool.on('connect', (client) =>
    client.on('error', (error) => log('warn', 'database connection lost', errorFields(error))),
  );
  return new PostgresDialect({ pool });
}
