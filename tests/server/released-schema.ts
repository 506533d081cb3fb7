import { basename, join } from 'node:path';
import { Kysely } from 'kysely';
import { postgresLanes } from '../../server/platform/database/postgres';
import { sqliteLanes } from '../../server/platform/database/sqlite';

/** The migrations up to that number. */
export const migrationsThrough = (last: string) =>
  Object.fromEntries(
    Object.entries(import.meta.glob('../../server/platform/migrations/*.ts', { eager: true }))
      .map(([path, migration]) => [basename(path, '.ts'), migration])
      .filter(([name]) => name.slice(0, 3) <= last),
  );

/** Without migrating. */
export const connectTo = ({ DATABASE_URL, DATA_DIR }) =>
  new Kysely({
    dialect: (DATABASE_URL
      ? postgresLanes(DATABASE_URL, 1, 0, () => undefined)
      : sqliteLanes(join(DATA_DIR, 'telco-webview.sqlite'))
    ).ordinary,
  });
