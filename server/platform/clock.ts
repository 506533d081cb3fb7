import type { Config } from './config';
import { readFact, writeFact } from './database/facts';
import type { Database } from './database/tables';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const OFFSET = 'sandbox clock offset';

export const readOffsetDays = async (db: Database) => Number((await readFact(db, OFFSET)) ?? 0);
export const writeOffsetDays = (db: Database, days: number) => writeFact(db, OFFSET, String(days));

/** The time of orders and subscriptions, which the sandbox can move. Tokens and webhooks age by the real time. */
export async function readClock({ db, config }: { db: Database; config: Config }): Promise<number> {
  return Date.now() + (config.production ? 0 : Math.round((await readOffsetDays(db)) * DAY));
}
