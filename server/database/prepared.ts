import type { Compilable, CompiledQuery } from 'kysely';
import { isPostgres } from './dialect';
import type { Database } from './tables';

const SLOT = '\0slot';
/** Asks the PostgreSQL driver to keep the statement's plan on its connection. */
export const KEEP_PLAN = '/* keep plan */ ';

/** A hot query that depends on one text. Building and planning it take longer than running it, so each is done once. */
export function prepared<Row>(build: (db: Database, value: string) => Compilable<Row>) {
  const byDialect = new Map<boolean, CompiledQuery<Row>>();
  function compile(db: Database) {
    const query = build(db, SLOT).compile();
    return { ...query, sql: KEEP_PLAN + query.sql };
  }
  return async (db: Database, value: string): Promise<Row[]> => {
    const query = byDialect.get(isPostgres(db)) ?? compile(db);
    byDialect.set(isPostgres(db), query);
    const parameters = query.parameters.map((parameter) => (parameter === SLOT ? value : parameter));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
