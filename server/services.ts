import type { Settings } from '../src/contract/settings';
import { loadKeys, refusePublicKeyInSandbox, type Keys } from './auth/keys';
import { readClock } from './clock';
import type { Config, Env } from './config';
import { openServingDatabase } from './database/open';
import type { Database } from './database/tables';
import type { Feature } from './feature';
import type { Log } from './log';
import { claimDatabase } from './sandbox/claim-database';

/** What lives as long as the process. */
export interface Services {
  db: Database;
  settings: Settings;
  config: Config;
  keys: Keys;
  log: Log;
  /** By the name of each one's folder. */
  features: Record<string, Feature>;
}

/** The services at one moment. Inside a transaction, `db` is that transaction. */
export interface Context extends Services {
  now: number;
}

/** The part of a context that needs no secrets, which is all that an import has. */
export type Store = Pick<Context, 'db' | 'config' | 'settings' | 'now'>;

export const contextOf = async (services: Services): Promise<Context> => ({
  ...services,
  now: await readClock(services),
});

/** Runs `work` all or nothing. It must use the `db` that it is given: on SQLite any other waits for ever. */
export function inTransaction<Given extends Services, Result>(
  given: Given,
  work: (inside: Given) => Promise<Result>,
): Promise<Result> {
  return given.db.isTransaction
    ? work(given)
    : given.db.transaction().execute((db) => work({ ...given, db }));
}

export async function openServices(parts: Omit<Services, 'db' | 'keys'>, env: Env): Promise<Services> {
  // A mistake in the secrets is named before a database is touched, since that claims it for one mode.
  if (!parts.config.production) refusePublicKeyInSandbox(env);
  const productionKeys = parts.config.production ? await loadKeys(env) : undefined;
  const db = await openServingDatabase(parts.config, parts.log);
  try {
    await claimDatabase(db, parts.config.production);
    return { ...parts, db, keys: productionKeys ?? (await loadKeys(env, db)) };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
