import type { Kysely } from 'kysely';
import type { OrderTables } from './schema/orders';
import type { ShopTables } from './schema/shop';
import type { SubscriptionTables } from './schema/subscriptions';

/**
 * Each feature adds its own tables, with `declare module '../../database/tables'`.
 * Times are milliseconds since 1970, money is whole đồng, and flags are 0 or 1, on both databases.
 */
export interface Tables extends OrderTables, SubscriptionTables, ShopTables {
  facts: { name: string; value: string };
  customers: Customer & { created_at: number };
  idempotency_keys: {
    customer_id: string;
    key: string;
    fingerprint: string;
    answer: string;
    created_at: number;
  };
}

export interface Customer {
  id: string;
  phone: string;
  fullname: string;
  email: string;
  address: string;
  is_test: 0 | 1;
}

export type Database = Kysely<Tables>;
