import type { Kysely } from 'kysely';
import { readFact, settleFact } from './facts';
import type { Database } from './tables';
import { OperatorError } from '../operator-error';

const NOT_FOR_SANDBOX =
  "it holds an operator's data. Give the sandbox its own DATA_DIR and no DATABASE_URL. Production's commands run without --sandbox";

/**
 * Runs before the migrations, so that a sandbox changes nothing in a database that is not its own. One that no server
 * has claimed is an operator's as soon as it holds a row, whichever command or release put it there.
 */
export async function refuseOperatorData(db: Database): Promise<void> {
  const tables = (await db.introspection.getTables()).filter(({ isView }) => !isView);
  const isSandbox = async () =>
    tables.some(({ name }) => name === 'facts') && (await readFact(db, 'mode')) === 'sandbox';
  if (await isSandbox()) return;
  for (const { schema, name } of tables) {
    const row = await (db as unknown as Kysely<Record<string, object>>)
      .selectFrom(schema ? `${schema}.${name}` : name)
      .selectAll()
      .limit(1)
      .executeTakeFirst();
    // Another instance of the sandbox may have claimed it meanwhile.
    if (row && !(await isSandbox())) throw new OperatorError(NOT_FOR_SANDBOX);
  }
}

/** A database serves one mode for life: the sandbox gives anyone a token, and fills it with samples. */
export async function claimDatabase(db: Database, production: boolean): Promise<void> {
  const mode = production ? 'production' : 'sandbox';
  if ((await settleFact(db, 'mode', mode)) === mode) return;
  throw new OperatorError(
    production
      ? "This database holds a sandbox's sample data. Give production its own DATABASE_URL or DATA_DIR."
      : `This database is production's: ${NOT_FOR_SANDBOX}.`,
  );
}
