import { sql } from 'kysely';
import { HOUR } from '../clock';
import type { Database } from '../database/tables';
import { isExhausted, pauseAfter, withJitter, type BackOff } from '../jobs/back-off';
import { BACKLOG_AGE_MS } from '../jobs/claims';
import { dueWork, type Ending } from '../jobs/due-work';
import type { Channel, Failure } from './channel';
import { hold, liftHolds, NEVER, widthOf } from './holds';
import { untried, type Message } from './queue';

/** Together the pauses last a little over three days. */
const BACK_OFF: BackOff = { firstMs: 5000, growth: 3, longestMs: 12 * HOUR, mostTries: 15 };

// The states are written into the SQL, because neither database uses a partial index for a bound parameter.
const FIRST_IN_STREAM = sql`id = (select head.id from outbox as head
  where head.state = 'pending' and head.stream = outbox.stream order by head.id limit 1)`;
const NONE_GIVEN_UP_BEFORE = sql`not exists (select 1 from outbox as earlier
  where earlier.state = 'failed' and earlier.stream = outbox.stream and earlier.id < outbox.id)`;
/**
 * A message can belong to two streams. In its second stream too, it waits for earlier messages and holds back later
 * ones.
 */
const FIRST_ACROSS_STREAMS = sql`not exists (select 1 from outbox as earlier
    where earlier.second_stream is not null and earlier.state in ('pending', 'failed')
      and earlier.second_stream in (outbox.stream, outbox.second_stream) and earlier.id < outbox.id)
  and (second_stream is null or (
    not exists (select 1 from outbox as earlier
      where earlier.state = 'pending' and earlier.stream = outbox.second_stream and earlier.id < outbox.id)
    and not exists (select 1 from outbox as earlier
      where earlier.state = 'failed' and earlier.stream = outbox.second_stream and earlier.id < outbox.id)))`;

function failed(channel: Channel, message: Message, failure: Failure): Ending<Message> {
  const { tries, stream, message_id } = message;
  const { reason, retryAfterMs = 0, holdMs } = failure;
  const isGivenUp = failure.final || isExhausted(BACK_OFF, tries);
  const pauseMs = Math.min(Math.max(pauseAfter(BACK_OFF, tries), retryAfterMs), BACK_OFF.longestMs);
  const due_at = Date.now() + (isGivenUp ? 0 : withJitter(pauseMs));
  return {
    change: { state: isGivenUp ? 'failed' : 'pending', error: reason, due_at },
    async alongWith(inside) {
      // Later messages of the stream get the same `due_at`, so that each poll does not have to read and skip them.
      await inside.db
        .updateTable('outbox')
        .set({ due_at: isGivenUp && channel.isStrictlyOrdered ? NEVER : due_at })
        .where(untried)
        .where('stream', '=', stream)
        .execute();
      if (holdMs) await hold(channel, inside, holdMs);
      const fields = { channel: channel.name, id: message_id, tries, reason };
      if (isGivenUp) inside.log('error', 'delivery given up', fields);
      else inside.log('warn', 'delivery failed', fields);
    },
  };
}

export const deliveryJob = (channel: Channel) =>
  dueWork<Message>({
    table: 'outbox',
    filter: sql`state = 'pending' and channel = ${channel.name} and ${FIRST_IN_STREAM}
      ${channel.isStrictlyOrdered ? sql`and ${NONE_GIVEN_UP_BEFORE} and ${FIRST_ACROSS_STREAMS}` : sql``}`,
    everyMs: 200,
    clock: () => Date.now(),
    width: (context) => widthOf(channel, context),
    claimMs: 12_000,
    async act(message, context) {
      const body = channel.revise ? await channel.revise(message, context) : message.body;
      if (body === undefined) return { change: { state: 'dropped', error: null } };
      const failure = await channel.send({ ...message, body }, context);
      if (failure) return failed(channel, message, failure);
      return { change: { state: 'sent', body, error: null, sent_at: Date.now() } };
    },
  });

/** Gives up for good a message that is no longer true, so that the later ones of its stream can go. */
export async function dropMessage(db: Database, { id, stream }: Pick<Message, 'id' | 'stream'>) {
  const due_at = Date.now();
  await db
    .updateTable('outbox')
    .set({ state: 'dropped', error: null, due_at })
    .where('id', '=', id)
    .execute();
  await db.updateTable('outbox').set({ due_at }).where(untried).where('stream', '=', stream).execute();
}

/** Restarts the retries of one message whose last try failed, or of all if `id` is null. Returns those messages. */
export async function retryMessages(db: Database, id: number | null) {
  // Retrying all may mean very many, so they are dated back into the backlog, where they do not delay new messages.
  const due_at = Date.now() - (id === null ? BACKLOG_AGE_MS : 0);
  const failures = db
    .selectFrom('outbox')
    .where('error', 'is not', null)
    .$if(id !== null, (query) => query.where('id', '=', id));
  await liftHolds(db);
  await db
    .updateTable('outbox')
    .set({ due_at })
    .where(untried)
    .where('stream', 'in', failures.select('stream'))
    .execute();
  return db
    .updateTable('outbox')
    .set({ state: 'pending', tries: 0, error: null, due_at })
    .where('id', 'in', failures.select('id'))
    .where('error', 'is not', null)
    .returning(['type', 'order_code'])
    .execute();
}
