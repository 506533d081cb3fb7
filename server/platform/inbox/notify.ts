import { missingAreaOf } from '../../../src/contract/areas';
import { appLink } from '../../../src/contract/rules/app-link';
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
  /** The label of a button in the mail that opens `route`. */
  action?: string;
  revise?: Letter['revise'];
}

export function letterOf(
  to: string,
  notice: Omit<Notice, 'customerId'>,
  { settings, config }: Store,
): Letter {
  const { title, body, facts, route, action: label, revise } = notice;
  // Outside the app the page asks to be opened in it, which is the best that is left without a link to the app.
  const url =
    route &&
    !missingAreaOf(route, settings) &&
    (appLink(settings.links, route) || (config.pagesUrl && config.pagesUrl + route));
  return { to, title, body, facts, revise, ...(label && url && { link: { label, url } }) };
}

/** Does nothing where `email` is no address. */
export async function mailTo(store: Store, email: string, notice: Notice): Promise<void> {
  if (!isEmail(email)) return;
  const { customerId, orderCode = null, title } = notice;
  await enqueue(
    store,
    { channel: 'mail', type: title, stream: `mail ${email}`, customer_id: customerId, order_code: orderCode },
    letterOf(email, notice, store),
    notice,
  );
}

/** The same notice in the inbox and by mail. */
export async function notifyAndMail(store: Store, notice: Notice): Promise<void> {
  // The holder of an imported subscription may never have signed in, and then has no inbox.
  const customer = await findCustomer(store.db, notice.customerId);
  if (customer) await addNotification(store, notice.customerId, notice);
  await mailTo(store, notice.email || (customer?.email ?? ''), notice);
}
