import type { Generated } from 'kysely';
import type { Store } from '../../services';

declare module '../../database/tables' {
  interface Tables {
    notifications: Required<Notification> & {
      id: Generated<number>;
      customer_id: string;
      is_read: 0 | 1;
      created_at: number;
    };
  }
}

interface Notification {
  title: string;
  body: string;
  /** The page that a tap opens, with the operator's names filled in. */
  route?: string;
}

/** Adds to the customer's list. Call it in the transaction that does what it tells of. */
export async function addNotification(
  { db, now }: Pick<Store, 'db' | 'now'>,
  customerId: string,
  { title, body, route = '' }: Notification,
): Promise<void> {
  await db
    .insertInto('notifications')
    .values({ customer_id: customerId, title, body, route, is_read: 0, created_at: now })
    .execute();
}
