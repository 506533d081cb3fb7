import { isEmail } from '../../../src/contract/rules/email';
import { findCustomer } from '../auth/customers';
import type { Letter } from '../outbox/letter';
import { enqueue, type Urgency } from '../outbox/queue';
import type { Store } from '../services';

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

interface Notice extends Notification, Urgency {
  customerId: string;
  /** The order's address. Without one the mail goes to the customer's own, if that is known. */
  email?: string;
  orderCode?: string;
  /** The mail adds these as a table. */
  facts: Letter['facts'];
}

/** The same notice in the inbox and by mail. */
export async function notifyAndMail(store: Store, notice: Notice): Promise<void> {
  const { customerId, orderCode = null, title, body, facts } = notice;
  // The holder of an imported subscription may never have signed in, and then has no inbox.
  const customer = await findCustomer(store.db, customerId);
  if (customer) await addNotification(store, customerId, notice);
  const email = notice.email || (customer?.email ?? '');
  if (!isEmail(email)) return;
  await enqueue(
    store,
    { channel: 'mail', type: title, stream: `mail ${email}`, customer_id: customerId, order_code: orderCode },
    { to: email, title, body, facts } satisfies Letter,
    notice,
  );
}
