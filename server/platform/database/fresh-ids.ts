import { sql } from 'kysely';
import { isPostgres, lock } from './dialect';
import type { Database } from './tables';

/**
 * Raises the counter of subscription ids to the current time in milliseconds, which grows faster than ids are used. A
 * restored database then gives out no id that the operator's systems have already been told of.
 */
export const skipUsedIds = (database: Database) =>
  database.transaction().execute(async (db) => {
    const floor = Date.now();
    await lock(db, 'subscription ids');
    const counter = sql`pg_get_serial_sequence('subscriptions', 'id')`;
    const statements = isPostgres(database)
      ? [sql`select setval(${counter}, ${floor}) where nextval(${counter}) < ${floor}`]
      : [
          sql`delete from sqlite_sequence where name = 'subscriptions' and seq < ${floor}`,
          sql`insert into sqlite_sequence select 'subscriptions', cast(${floor} as integer)
            where not exists (select 1 from sqlite_sequence where name = 'subscriptions')`,
        ];
    for (const statement of statements) await statement.execute(db);
  });
