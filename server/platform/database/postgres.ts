import {
  CompiledQuery,
  PostgresDialect,
  PostgresDriver,
  type DatabaseConnection,
  type PostgresDialectConfig,
  type PostgresPoolClient,
} from 'kysely';
import pg from 'pg';
import { errorFields, type Log } from '../log';
import type { Lanes } from './dialect';

/** A statement that starts with this has its plan kept even outside a transaction. */
export const KEEP_PLAN = '/* keep plan */ ';

export const CONNECT_LIMIT_MS = 5000;
const RESERVED_CONNECTIONS = 3;
/** Statements with more parameters are bulk work, whose text differs each time. */
const MOST_PARAMETERS = 32;
/** Each kept plan takes memory on every connection. */
const MOST_PLANS = 400;

const names = new Map<string, string>();

/** A name that no other statement has, or none once there are too many. */
function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < MOST_PLANS) names.set(text, `statement ${names.size}`);
  return names.get(text);
}

const direct = new WeakMap<pg.ClientBase, boolean>();

/** A pooler greets us with a process id of its own making, and may run each statement on another connection. */
export async function isDirect(client: pg.ClientBase & { processID?: number }): Promise<boolean> {
  if (!direct.has(client)) {
    const { rows } = await client.query<{ id: number }>('select pg_backend_pid() as id');
    direct.set(client, rows[0]?.id === client.processID);
  }
  return direct.get(client) === true;
}

/**
 * After a timeout the statement may still run, and no rollback is sure to follow it. Back in the pool, such a
 * connection would have its half-done work committed by the next caller, so it is closed instead.
 *
 * A transaction's statements find a few rows by their keys, and planning one costs more than running it. So their plans
 * are kept on the connection, unless a pooler stands in between.
 */
function closingWhenInDoubt(client: pg.PoolClient): PostgresPoolClient {
  let doubt: Error | undefined;
  let inTransaction = false;
  const query = async (text: string, values: unknown[]) => {
    if (doubt) throw doubt;
    try {
      inTransaction ||= text.startsWith('begin');
      const isSmall = inTransaction && values.length > 0 && values.length <= MOST_PARAMETERS;
      const name =
        (isSmall || text.startsWith(KEEP_PLAN)) && (await isDirect(client)) ? nameOf(text) : undefined;
      return await client.query({ text, values, name });
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) doubt = error as Error;
      throw error;
    }
  };
  // Kysely's other overload takes a cursor, which we never use.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(doubt) };
}

/** Sets its limits in each transaction: a pooler refuses them at the start, and shares a session with others. */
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
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    query_timeout: limitMs,
  });
  // Unheard, a dropped connection would end the process. The pool replaces it on the next query.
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
    const config = { pool: { connect: async () => closingWhenInDoubt(await pool.connect()), end } };
    return Object.assign(new PostgresDialect(config), {
      createDriver: () => new LimitedDriver(config, limitMs),
    });
  };
  return { ordinary: dialectOn(ordinary), reserved: dialectOn(reserved) };
}
