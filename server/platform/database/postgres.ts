import {
  CompiledQuery,
  PostgresDialect,
  PostgresDriver,
  type DatabaseConnection,
  type PostgresDialectConfig,
} from 'kysely';
import pg from 'pg';
import { errorFields, type Log } from '../log';
import type { Lanes } from './dialect';
import { sessionOn } from './postgres-session';

export const CONNECT_LIMIT_MS = 5000;
const RESERVED_CONNECTIONS = 3;

/** Sets the timeouts in each transaction. A pooler refuses them as connection options, and shares its sessions. */
class LimitedDriver extends PostgresDriver {
  constructor(
    config: PostgresDialectConfig,
    private readonly limitMs: number,
  ) {
    super(config);
  }

  override async beginTransaction(connection: DatabaseConnection) {
    // An instance that vanishes in mid-transaction must not keep a customer's lock.
    const limit = `set local idle_in_transaction_session_timeout = ${this.limitMs}`;
    await connection.executeQuery(CompiledQuery.raw(`begin; ${limit}`));
  }
}

function openPool(url: string, size: number, limitMs: number, log: Log) {
  // The driver gives these as text. Our times and amounts all fit a number, as they do in SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max: size,
    types,
    keepAlive: true,
    pipeline: true,
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    query_timeout: limitMs,
  });
  // Without a listener, a dropped connection would end the process. The pool replaces it on the next query.
  pool.on('error', () => undefined);
  pool.on('connect', (client) =>
    client.on('error', (error) => log('warn', 'database connection lost', errorFields(error))),
  );
  return pool;
}

/** `limitMs` bounds each query and each pause within a transaction; 0 is no limit. */
export function postgresLanes(url: string, poolSize: number, limitMs: number, log: Log): Lanes {
  const ordinary = openPool(url, poolSize, limitMs, log);
  const reserved = openPool(url, RESERVED_CONNECTIONS, limitMs, log);
  const end = () => ordinary.end().then(() => reserved.end());
  const dialectOn = (pool: pg.Pool) => {
    const config = { pool: { connect: async () => sessionOn(await pool.connect()), end } };
    return Object.assign(new PostgresDialect(config), {
      createDriver: () => new LimitedDriver(config, limitMs),
    });
  };
  return { ordinary: dialectOn(ordinary), reserved: dialectOn(reserved) };
}
