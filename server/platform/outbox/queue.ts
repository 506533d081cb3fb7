import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { EventData, EventType } from '../../../src/contract/events';
import type { OutboxTable } from '../database/schema/platform';
import type { Store } from '../services';

export type Message = Selectable<OutboxTable>;

type NewMessage = Pick<Message, 'channel' | 'type' | 'stream' | 'customer_id' | 'order_code'>;

export async function enqueue({ db, now, config }: Store, message: NewMessage, body: object): Promise<void> {
  // A paid activation must be handed over however late its receiver is set up. Old mail would only confuse.
  const waits = config.receivers[message.channel] ?? (config.production && message.channel === 'event');
  await db
    .insertInto('outbox')
    .values({
      ...message,
      message_id: `msg_${randomUUID().replaceAll('-', '')}`,
      body: JSON.stringify(body),
      state: waits ? 'pending' : 'recorded',
      tries: 0,
      due_at: Date.now(),
      created_at: now,
    })
    .execute();
}

/**
 * Queues an event. Call it in the transaction that causes it, under a lock that every writer to `stream` takes,
 * so that the stream's events commit in their order.
 */
export function emit<Type extends EventType>(
  store: Store,
  type: Type,
  stream: string,
  data: EventData<Type>,
) {
  const { customer_id, order_code = null }: { customer_id: string; order_code?: string | null } = data;
  const body = { type, timestamp: new Date(store.now).toISOString(), data };
  return enqueue(store, { channel: 'event', type, stream, customer_id, order_code }, body);
}
