// Databases as the released versions left them: their own migrations, whose SQL upgrade.test.ts pins, and rows that
// their own code wrote. Never regenerate released-rows.json or the files in released/.
import { Migrator, sql } from 'kysely';
import { isPostgres } from '../../server/platform/database/dialect';
import { migrate } from '../../server/platform/database/migrate';
import { lastingDatabase } from './harness';
import { connectTo, migrationsThrough } from './released-schema';
import rows from './released-rows.json';

export const WRITTEN_AT = Date.UTC(2026, 11, 1);

/** Fills every table of the first release. */
export const stored = {
  ...rows,
  collaborator_photos: rows.collaborator_photos.map((photo) => ({
    ...photo,
    jpeg: Buffer.from(photo.jpeg.base64, 'base64'),
  })),
};

/** The environment for `startApi({production: true, env})`. `change` adds further states, as that version stored them. */
export async function releasedDatabase(change = async (_db) => {}, tables = stored, last = '035') {
  const env = await lastingDatabase();
  const db = connectTo(env);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsThrough('035') },
  }).migrateToLatest();
  if (error) throw error;
  await migrate(db, migrationsThrough(last));
  for (const [table, values] of Object.entries(tables)) {
    await db.insertInto(table).values(values).execute();
    if (isPostgres(db) && typeof values[0].id === 'number') {
      const last = Math.max(...values.map(({ id }) => id));
      await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${last})`.execute(db);
    }
  }
  await change(db);
  await db.destroy();
  return env;
}
