// The one place where an order's row is written. What may happen to it is decided in order-rules.ts.
import { createHash } from 'node:crypto';
import type { Expression, Insertable, Updateable } from 'kysely';
import { randomCode } from '../platform/codes';
import { lock } from '../platform/database/dialect';
import { UNCOUNTED } from '../platform/database/postgres-session';
import { insertRow, prepared } from '../platform/database/prepared';
import type { Order, OrderLine, Reason, StoredState } from '../platform/database/schema/orders';
import type { Database, Tables } from '../platform/database/tables';
import { spend } from '../platform/http/limits';
import { lockCustomer } from '../platform/http/write';
import type { Store } from '../platform/services';
import { requirePayableTotal } from './amounts';
import { mayHold, UNPAID_ORDERS } from './customer-limits';
import { ORDER_LIFE_MS, placing, statusOf, UNPAID } from './order-rules';
import { promptQuery } from './prompt-query';

export const findOrder = ({ db }: Pick<Store, 'db'>, id: string) =>
  db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();

export const findOrderByCode = ({ db }: Pick<Store, 'db'>, code: string) =>
  db.selectFrom('orders').selectAll().where('code', '=', code).executeTakeFirst();

export const linesOf = ({ db }: Pick<Store, 'db'>, { id }: Pick<Order, 'id'>): Promise<OrderLine[]> =>
  db
    .selectFrom('order_lines')
    .select(['sku', 'name', 'variant', 'price', 'quantity', 'unit', 'vat_rate'])
    .where('order_id', '=', id)
    .orderBy('position')
    .execute();

export const nameOf = ({ name, variant }: OrderLine) => (variant ? `${name} - ${variant}` : name);

/** Lines as events and the shop's calls show them. */
export const itemsOf = (lines: OrderLine[]) =>
  lines.map((line) => ({ id: line.sku, name: nameOf(line), price: line.price, quantity: line.quantity }));

export const subtotalOf = ({ total, shipping_fee, discount }: Order) => total - shipping_fee + discount;

export const handOversOf = ({ db }: Store, { id }: Order) =>
  db.selectFrom('hand_overs').selectAll().where('order_id', '=', id).execute();

/**
 * The answer to `get_order_code`. `abandoned` distinguishes a payment that was cancelled at its gateway from one of
 * which nothing is known. Whoever asks is waiting for the result, so the gateway is asked about an attempt that is
 * under way.
 */
export async function orderStatus(store: Store, order: Order) {
  const status = statusOf(order, store.now);
  const attempts = UNPAID.includes(order.state)
    ? await store.db.selectFrom('attempts').selectAll().where('order_id', '=', order.id).execute()
    : [];
  for (const attempt of attempts) if (attempt.state === 'pending') await promptQuery(store, attempt, 'app');
  const handOvers = order.state === 'OPEN' ? await handOversOf(store, order) : [];
  const unanswered = handOvers.filter(({ state }) => state === 'at_host');
  const abandoned = order.state === 'OPEN' && attempts.length + handOvers.length > 0 && !unanswered.length;
  const atHost = unanswered.some(({ handed_at }) => handed_at > store.now - ORDER_LIFE_MS);
  return {
    ...status,
    // An order that needed no payment has no `state`, and its FAIL alone would read as a declined one.
    ...(order.state === 'CANCELLED' && { reason: 'cancelled' }),
    abandoned: abandoned || undefined,
    atHost: atHost || undefined,
    orderCode: order.code,
    email: order.email,
  };
}

/** Takes the locks under which an order, its attempts, charges and refunds change, and reads it. */
export async function lockOrder(store: Store, id: string): Promise<Order | undefined> {
  const before = await findOrder(store, id);
  await lockCustomer(store.db, before?.customer_id ?? '');
  if (before) await lock(store.db, before.subject);
  // Another instance may have settled it while we waited for the lock, so it is read again.
  return findOrder(store, id);
}

export async function changeOrders(
  { db }: Store,
  which: Pick<Order, 'id'>[],
  change: Updateable<Tables['orders']>,
) {
  const ids = which.map(({ id }) => id);
  if (ids.length)
    await db.updateTable('orders').set(change).where('id', 'in', ids).modifyEnd(UNCOUNTED).execute();
}

/** Stores a state that the rules have given. An order keeps its hold only while a payment can still follow. */
export async function moveOrder(
  store: Store,
  order: Order,
  state: StoredState,
  reason: Reason | null = order.reason,
): Promise<Order> {
  const isWaiting = state === 'OPEN' || state === 'PROCESSING';
  const settled_at = isWaiting ? null : UNPAID.includes(order.state) ? store.now : order.settled_at;
  const change = { state, reason, settled_at, held_until: isWaiting && !reason ? order.held_until : 0 };
  await changeOrders(store, [order], change);
  return { ...order, ...change };
}

const unpaidOrders = (db: Database, subject: string | Expression<string>) =>
  db.selectFrom('orders').select('id').where('subject', '=', subject).where('state', 'in', UNPAID);

const openOrders = prepared((db, subject: Expression<string>) =>
  unpaidOrders(db, subject)
    .select(['customer_id', 'terms', 'state', 'reason', 'created_at'])
    .where('reason', 'is', null),
);

/**
 * Closes the unpaid orders of `subject`, because something else was delivered for it. Money for them is then returned.
 */
export async function supersede(store: Store, subject: string): Promise<void> {
  const others = await unpaidOrders(store.db, subject)
    .where((eb) => eb('reason', 'is', null).or('reason', '=', 'replaced'))
    .execute();
  await changeOrders(store, others, { reason: 'superseded', held_until: 0 });
}

type Decided = 'serial' | 'id' | 'code' | 'terms' | 'state' | 'reason' | 'held_until' | 'created_at';

export interface OrderRequest extends Omit<Insertable<Tables['orders']>, Decided> {
  lines: OrderLine[];
  /** What its seller will store beside it. It counts when two requests are compared. */
  details: object;
  /** Whether it keeps stock or codes from other customers while it awaits payment. */
  holds: boolean;
}

/** For an order with no discount, shipping or referral. */
export const NO_EXTRAS = {
  shipping_fee: 0,
  discount: 0,
  promotion_code: '',
  voucher_code: '',
  referral_code: '',
};

/** What the table gives a new order where its seller says nothing. */
const UNTOUCHED = {
  ...{ shipping_vat_rate: '', referrer_id: null, invoice: null, reason: null },
  ...{ extra_state: null, part_refunded: 0, part_owed: 0, settled_at: null },
};

/**
 * Returns the subject's open order if it equals the request. Otherwise it stores a new order in its place, and the
 * seller must then store that order's details. The caller must hold the customer's lock.
 */
export async function placeOrder(store: Store, request: OrderRequest): Promise<Order & { isNew: boolean }> {
  const { db, now } = store;
  const { lines, details, holds, ...row } = request;
  const terms = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
  const isOnline = row.method === 'online';
  if (isOnline) requirePayableTotal(store, row.total);
  await lock(db, row.subject);
  const { customer_id, subject } = row;
  const { same, replaced } = placing({ customer_id, terms }, await openOrders(db, subject), now);
  await changeOrders(store, replaced, { reason: 'replaced', held_until: 0 });
  const earlier = same && (await findOrder(store, same.id));
  if (earlier) return { ...earlier, isNew: false };

  if (isOnline) await spend(store, UNPAID_ORDERS, row.customer_id);
  const code = randomCode('DH');
  const id = isOnline ? randomCode('PAY', 16) : code;
  const isHolding = holds && (!isOnline || (await mayHold(store, row.customer_id, lines)));
  const held_until = isHolding ? now + ORDER_LIFE_MS : 0;
  const order = { ...row, id, code, terms, state: 'OPEN', held_until, created_at: now } as const;
  await insertRow(db, 'orders', order);
  for (const [position, line] of lines.entries())
    await insertRow(db, 'order_lines', { order_id: id, position, ...line });
  return { ...UNTOUCHED, ...order, isNew: true };
}
