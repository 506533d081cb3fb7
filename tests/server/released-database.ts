// The database of the released version 0.1.0: its own migrations, whose SQL upgrade.test.ts pins, run by the migrator
// that it used. released-rows.json is what it stored for two customers on WRITTEN_AT. Never regenerate that.
import { basename, join } from 'node:path';
import { Kysely, Migrator, sql } from 'kysely';
import { isPostgres } from '../../server/platform/database/dialect';
import { postgresLanes } from '../../server/platform/database/postgres';
import { sqliteLanes } from '../../server/platform/database/sqlite';
import { lastingDatabase } from './harness';
import rows from './released-rows.json';

export const WRITTEN_AT = Date.UTC(2026, 11, 1);
const LAST_RELEASED = '035-history-indexes';

export const released = Object.fromEntries(
  Object.entries(import.meta.glob('../../server/platform/migrations/*.ts', { eager: true }))
    .map(([path, migration]) => [basename(path, '.ts'), migration])
    .filter(([name]) => name <= LAST_RELEASED),
);

export const stored = {
  ...rows,
  collaborator_photos: rows.collaborator_photos.map((photo) => ({
    ...photo,
    jpeg: Buffer.from(photo.jpeg.base64, 'base64'),
  })),
};

/** Without migrating. */
export const connectTo = ({ DATABASE_URL, DATA_DIR }) =>
  new Kysely({
    dialect: (DATABASE_URL
      ? postgresLanes(DATABASE_URL, 1, 0, () => undefined)
      : sqliteLanes(join(DATA_DIR, 'telco-webview.sqlite'))
    ).ordinary,
  });

/** The environment for `startApi({production: true, env})`. `change` adds further states, as that version stored them. */
export async function releasedDatabase(change = async (_db) => {}) {
  const env = await lastingDatabase();
  const db = connectTo(env);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => released },
  }).migrateToLatest();
  if (error) throw error;
  for (const [table, values] of Object.entries(stored)) {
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
