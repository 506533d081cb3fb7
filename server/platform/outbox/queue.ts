import { randomUUID } from 'node:crypto';
import type { Generated, Selectable } from 'kysely';
import type { EventData, EventType } from '../../../src/contract/events';
import type { Store } from '../services';

interface OutboxTable {
  id: Generated<number>;
  /** The `webhook-id`, or the first part of a mail's Message-ID. The same on every try. */
  message_id: string;
  channel: 'event' | 'mail';
  /** An event's type, or a mail's subject. */
  type: string;
  /** Messages of one stream go out one at a time, in order. */
  stream: string;
  customer_id: string;
  order_code: string | null;
  /** An event's whole body, or a `Letter`, as JSON. */
  body: string;
  /** `failed` was given up. `recorded` had no receiver, and is never sent. */
  state: 'pending' | 'sent' | 'failed' | 'recorded';
  tries: number;
  /** By the real time. While a try is under way, this is when its claim lapses. */
  due_at: number;
  /** Why the last try failed. Null once one has succeeded. */
  error: string | null;
  created_at: number;
  sent_at: number | null;
}
export type Message = Selectable<OutboxTable>;

declare module '../database/tables' {
  interface Tables {
    outbox: OutboxTable;
  }
}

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
