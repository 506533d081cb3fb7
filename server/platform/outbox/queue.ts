import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Selectable } from 'kysely';
import type { EventData, EventType } from '../../../src/contract/events';
import type { OutboxTable } from '../database/schema/platform';
import { isPostgres } from '../database/dialect';
import type { Database } from '../database/tables';
import { BACKLOG_AGE_MS } from '../jobs/claims';
import type { Store } from '../services';

export type Message = Selectable<OutboxTable>;

type NewMessage = Pick<Message, 'channel' | 'type' | 'stream' | 'customer_id' | 'order_code'> & {
  second_stream?: string;
};

export interface Urgency {
  /** Sent to many at once, with nobody waiting for it. It joins the backlog, and so delays nothing else. */
  isBulk?: boolean;
}

/** The state is written into the SQL, because neither database uses a partial index for a bound parameter. */
export const untried = sql<boolean>`state = 'pending' and tries = 0`;

/** A stream is sent in order, so its earlier messages are taken out of the backlog. They would delay the new one. */
function hurryStream(db: Database, stream: string) {
  const waiting = db
    .selectFrom('outbox')
    .select('id')
    .where(untried)
    .where('stream', '=', stream)
    .where('due_at', '<=', Date.now() - BACKLOG_AGE_MS)
    .$if(isPostgres(db), (query) => query.forUpdate().skipLocked());
  return db.updateTable('outbox').set({ due_at: Date.now() }).where('id', 'in', waiting).execute();
}

export const newMessageId = () => `msg_${randomUUID().replaceAll('-', '')}`;

export async function enqueue(
  { db, now, config }: Store,
  message: NewMessage,
  body: object,
  { isBulk }: Urgency,
): Promise<void> {
  // A paid activation must be handed over however late its receiver is set up. Old mail would only confuse.
  const waits = config.receivers[message.channel] ?? (config.production && message.channel === 'event');
  if (waits && !isBulk) await hurryStream(db, message.stream);
  await db
    .insertInto('outbox')
    .values({
      ...message,
      message_id: newMessageId(),
      body: JSON.stringify(body),
      state: waits ? 'pending' : 'recorded',
      tries: 0,
      due_at: Date.now() - (isBulk ? BACKLOG_AGE_MS : 0),
      created_at: now,
    })
    .execute();
}

/**
 * Queues an event. Call it in the transaction that causes it, under a lock that every writer to `stream` takes,
 * so that the stream's events commit in their order. An event that concerns two streams names both.
 */
export function emit<Type extends EventType>(
  store: Store,
  type: Type,
  streams: string | [string, string],
  data: EventData<Type>,
  urgency: Urgency = {},
) {
  const { customer_id, order_code = null }: { customer_id: string; order_code?: string | null } = data;
  const [stream, second_stream] = typeof streams === 'string' ? [streams] : streams;
  const body = {
    type,
    ...(!store.config.production && { sandbox: true }),
    timestamp: new Date(store.now).toISOString(),
    data,
  };
  return enqueue(
    store,
    { channel: 'event', type, stream, second_stream, customer_id, order_code },
    body,
    urgency,
  );
}
