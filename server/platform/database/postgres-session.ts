// One use of a pooled connection: a single statement, or a whole transaction.
import { sql, type PostgresPoolClient } from 'kysely';
import pg from 'pg';

/** A statement that starts with this has its plan kept even outside a transaction. */
export const KEEP_PLAN = '/* keep plan */ ';

/** Ends an update whose caller does not ask how many rows it changed. */
export const UNCOUNTED = sql`/* uncounted */`;

/** Statements with more parameters are bulk work, whose text differs each time. */
const MOST_PARAMETERS = 32;
/** Each kept plan takes memory on every connection. */
const MOST_PLANS = 400;

/** Statements whose only answer is that they did not fail. */
const HAS_NO_RESULT =
  /^(begin|savepoint |select pg_advisory_xact_lock|insert into (?!.* (on conflict|returning|select) )|update .*\/\* uncounted \*\/$)/s;
const NO_RESULT = { command: 'INSERT', rowCount: 0, rows: [] };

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

const tuned = new WeakSet<pg.ClientBase>();

/**
 * PostgreSQL compiles a statement that it expects to be costly, which takes up to half a second each time. While a bulk
 * load has left its statistics behind, it expects that of a look-up by key. A pooler's sessions are not ours to set.
 */
async function tune(client: pg.ClientBase) {
  tuned.add(client);
  if (await isDirect(client)) await client.query('set jit = off');
}

/** Sends the statements in one write, using the driver's pipeline mode. PostgreSQL runs them in order. */
function sendTogether(client: pg.Client, statements: pg.QueryConfig[]) {
  client.connection.stream.cork();
  const results = statements.map((statement) => client.query(statement));
  client.connection.stream.uncork();
  return Promise.all(results);
}

/**
 * A transaction's statements find a few rows by their keys, so planning and round trips cost more than the work. Unless
 * a pooler stands in between, their plans are kept, and a statement with no result travels with the next one that has
 * one. If it fails, that next statement throws its error, and PostgreSQL commits nothing.
 */
export function sessionOn(client: pg.PoolClient): PostgresPoolClient {
  let doubt: Error | undefined;
  let inTransaction = false;
  const unsent: pg.QueryConfig[] = [];

  async function query(text: string, values: unknown[]) {
    if (doubt) throw doubt;
    try {
      if (!tuned.has(client)) await tune(client);
      inTransaction ||= text.startsWith('begin');
      const isSmall = inTransaction && values.length <= MOST_PARAMETERS;
      const isHot = (isSmall || text.startsWith(KEEP_PLAN)) && (await isDirect(client));
      unsent.push({ text, values, name: isHot && values.length ? nameOf(text) : undefined });
      if (isHot && HAS_NO_RESULT.test(text)) return NO_RESULT;
      return (await sendTogether(client, unsent.splice(0))).at(-1);
    } catch (error) {
      // After a timeout the statement may still run, and no rollback is sure to follow it. Back in the pool, this
      // connection would have its half-done work committed by the next caller, so it is closed instead.
      if (!(error instanceof pg.DatabaseError)) doubt = error as Error;
      throw error;
    }
  }
  // Kysely's other overload takes a cursor, which we never use.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(doubt) };
}
