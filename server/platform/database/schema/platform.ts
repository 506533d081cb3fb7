import type { Generated } from 'kysely';

export interface ImportRow {
  /** Always 1: there is one import at a time. */
  slot: 1;
  id: string;
  kind: string;
  state: 'reading' | 'accepted' | 'dropped';
  /** The last sign of life of whoever works on it. */
  touched_at: number;
}

export interface OutboxTable {
  id: Generated<number>;
  /** The `webhook-id`, or the first part of a mail's Message-ID. The same on every try. */
  message_id: string;
  channel: 'event' | 'mail';
  /** An event's type, or a mail's subject. */
  type: string;
  /** Messages of one stream go out one at a time, in order. */
  stream: string;
  /** A message that has one keeps its place in both streams. */
  second_stream: string | null;
  customer_id: string;
  order_code: string | null;
  /** An event's whole body, or a `Letter`, as JSON. */
  body: string;
  /** `failed` was given up. `recorded` had no receiver, and is never sent. `dropped` became untrue while it waited. */
  state: 'pending' | 'sent' | 'failed' | 'recorded' | 'dropped';
  tries: number;
  /** By the real time. While a try is under way, this is when its claim lapses. */
  due_at: number;
  /** Why the last try failed. Null once one has succeeded. */
  error: string | null;
  created_at: number;
  sent_at: number | null;
}
export interface PlatformTables {
  facts: { name: string; value: string };
  /** What each caller has spent of a limit that guards a secret. It lapses by the real time. */
  limit_counts: { key: string; spent: number; lapses_at: number };
  customers: {
    id: string;
    phone: string;
    fullname: string;
    email: string;
    address: string;
    is_test: 0 | 1;
    created_at: number;
  };
  idempotency_keys: {
    customer_id: string;
    key: string;
    fingerprint: string;
    answer: string;
    created_at: number;
  };
  imports: ImportRow;
  /** `body` is a `Change` as JSON. */
  import_changes: { id: Generated<number>; body: string };
  outbox: OutboxTable;
  test_uploads: {
    id: Generated<number>;
    customer_id: string;
    path: string;
    base64: string;
    created_at: number;
  };
  notifications: {
    id: Generated<number>;
    customer_id: string;
    title: string;
    body: string;
    route: string;
    is_read: 0 | 1;
    created_at: number;
  };
}
