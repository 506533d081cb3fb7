import type { Settings } from '../../src/contract/settings';
import type { Keys } from './auth/keys';
import { readClock } from './clock';
import type { Config } from './config';
import type { Connections } from './database/open';
import type { Log } from './log';
import type { Metrics } from './metrics';
import type { sourceFinder } from './site/source-maps';

/** What lives as long as the process. */
export interface Services extends Connections {
  settings: Settings;
  config: Config;
  keys: Keys;
  log: Log;
  metrics?: Metrics;
  /** The build of the pages that goes with this server, where it runs from a built package. */
  pages?: { build: string; sources: () => Promise<ReturnType<typeof sourceFinder>> };
  /** An HTTP request to this server without a socket, by which the sandbox and its stand-ins call each other. */
  callSelf: (path: string, init?: RequestInit) => Promise<Response>;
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

/** Runs `work` all or nothing. It must use the `db` that it is given: on SQLite a write through any other waits for ever. */
export function inTransaction<Given extends Services, Result>(
  given: Given,
  work: (inside: Given) => Promise<Result>,
): Promise<Result> {
  return given.db.isTransaction
    ? work(given)
    : given.db.transaction().execute((db) => work({ ...given, db }));
}
