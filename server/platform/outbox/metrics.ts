import { sql } from 'kysely';
import type { OutboxTable } from '../database/schema/platform';
import type { Database } from '../database/tables';
import type { Feature } from '../feature';
import { ageOf } from '../metrics';

/** Worded exactly as in the partial index `outbox_unsent`, which neither database would use otherwise. */
const unsent = (db: Database) => db.selectFrom('outbox').where(sql<boolean>`state in ('pending', 'failed')`);

/** When the oldest message that has not reached its receiver was queued. One that was given up still counts. */
export async function oldestUnsent(db: Database, channel: OutboxTable['channel']) {
  const oldest = unsent(db).select('created_at').where('channel', '=', channel).orderBy('created_at');
  return (await oldest.limit(1).executeTakeFirst())?.created_at;
}

export const metrics: Feature['metrics'] = {
  webview_outbox_messages: {
    kind: 'gauge',
    help: 'Events and mail that are pending or have been given up.',
    series: [{ state: 'pending' }, { state: 'failed' }],
    async read({ db }, { state }) {
      const counted = unsent(db)
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('state', '=', state as OutboxTable['state']);
      return (await counted.executeTakeFirstOrThrow()).count;
    },
  },
  webview_oldest_unsent_message_age_seconds: {
    kind: 'gauge',
    help: 'How long the oldest event or mail has waited to reach its receiver.',
    series: [{ channel: 'event' }, { channel: 'mail' }],
    read: async ({ db, now }, { channel }) =>
      ageOf(await oldestUnsent(db, channel as OutboxTable['channel']), now),
  },
};
