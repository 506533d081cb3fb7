// Orders, money and their idempotency keys are kept for good. docs/running.md states each table's term.
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY, HOUR } from '../../platform/clock';
import type { Database } from '../../platform/database/tables';
import type { Job } from '../../platform/feature';

/** Deleting in short statements, with a pause between them, lets customers' writes through on SQLite. */
const BATCH = 1000;
const PAUSE_MS = 50;

const TERMS = [
  { table: 'telemetry', days: 30, done: sql<boolean>`true` },
  { table: 'page_visits', days: 30, done: sql<boolean>`true` },
  { table: 'page_errors', days: 30, done: sql<boolean>`true` },
  { table: 'notifications', days: 400, done: sql<boolean>`true` },
  // What has not reached its receiver stays until it has.
  { table: 'outbox', days: 400, done: sql<boolean>`state in ('sent', 'recorded', 'dropped')` },
] as const;

/** Ids rise with time, so the oldest rows are found without an index of their own. */
async function dropOldest(db: Database, { table, days, done }: (typeof TERMS)[number]) {
  const { numDeletedRows } = await db
    .deleteFrom(table)
    .where('id', 'in', db.selectFrom(table).select('id').where(done).orderBy('id').limit(BATCH))
    // This uses the real time, because moving the sandbox's clock must delete nothing.
    .where('created_at', '<', Date.now() - days * DAY)
    .executeTakeFirst();
  return numDeletedRows;
}

export const retention: Job = {
  everyMs: HOUR,
  async run({ db }, stopping) {
    await db.deleteFrom('limit_counts').where('lapses_at', '<=', Date.now()).execute();
    for (const term of TERMS) {
      while (!stopping.aborted && (await dropOldest(db, term))) await pause(PAUSE_MS);
    }
  },
};
