// The operator keeps the mandate and collects the money. We announce the price, place the order and ask for it.
import { UNPAID, ORDER_LIFE_MS } from '../../orders/order-rules';
import { UNPAID_ORDERS } from '../../orders/customer-limits';
import { findOrder, moveOrder } from '../../orders/orders';
import { DAY, MINUTE } from '../../platform/clock';
import type { Order } from '../../platform/database/schema/orders';
import type { Collection } from '../../platform/database/schema/subscriptions';
import { giveBack } from '../../platform/http/limits';
import { emit } from '../../platform/outbox/queue';
import type { Store } from '../../platform/services';
import { ORDER_TYPE } from '../../../src/contract/subscription-orders';
import { describeSubscription } from './events';
import { lastInvoices } from './invoices';
import { placePlan } from './place-order';
import { plansAt } from './price-list';
import { announcementAt, collectionAt, noticeEndsAt } from './schedule';
import { collectionOf, hasAutoPay, isRenewable, type Standing } from './standing';
import { addressesOf, partiesOf, subjectOf } from './subscriptions';

/** After this long without a result the customer is told. Money that comes later still renews. */
const PATIENCE_MS = 2 * DAY;
const WHILE_PAYING_MS = 10 * MINUTE;

/** What a step leaves: the collection, and when to look at it again. */
interface Step {
  collection?: Collection;
  nextAt?: number;
}

/** The last term that was bought. Another one means that the account has been renewed, changed or refunded. */
const lastTermOf = ({ db }: Store, id: number) =>
  db
    .selectFrom('periods')
    .select('id')
    .where('subscription_id', '=', id)
    .where('refunded_at', 'is', null)
    .orderBy((eb) => eb('months', '>', 0), 'desc')
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();

async function tellOperator(
  store: Store,
  change: 'due' | 'cancelled',
  { subscription_id, months }: Collection,
  order: Order,
) {
  const account = await describeSubscription(store, subscription_id);
  const data = { ...account, order_id: order.id, order_code: order.code, months, amount: order.total };
  await emit(store, `subscription.renewal_${change}`, subjectOf(account.phone), data, {
    isBulk: change === 'due',
  });
}

/** Money that the operator collects even so is still delivered, unless something else has been paid for. */
export async function callOff(store: Store, collection: Collection) {
  const order = collection.order_id ? await findOrder(store, collection.order_id) : undefined;
  if (order && UNPAID.includes(order.state)) {
    if (order.state === 'PROCESSING') await moveOrder(store, order, 'OPEN', order.reason ?? 'replaced');
    await tellOperator(store, 'cancelled', collection, order);
  }
  await store.db
    .deleteFrom('collections')
    .where('subscription_id', '=', collection.subscription_id)
    .execute();
}

/** A collection follows the price list of its own day, which may be loaded already. */
const planAt = ({ db }: Store, { package_id, months }: Pick<Standing, 'package_id' | 'months'>, at: number) =>
  plansAt(db, at).selectAll().where('id', '=', package_id).where('months', '=', months).executeTakeFirst();

/** Whoever has just had the renewal of this term refunded must not be charged for it again. */
const wasRefunded = ({ db }: Store, { id, expires_at }: Standing, termId: number) =>
  db
    .selectFrom('periods')
    .select('id')
    .where((where) => where.and({ subscription_id: id, forfeits: 0 }))
    .where('id', '>', termId)
    .where('refunded_at', '>=', announcementAt(expires_at))
    .executeTakeFirst();

async function announcePrice(store: Store, standing: Standing, period_id: number): Promise<Collection> {
  const { id, package_id, months, expires_at } = standing;
  const not_before = noticeEndsAt(store.now);
  const plan = await planAt(store, standing, collectionAt(expires_at, not_before));
  const state = (await wasRefunded(store, standing, period_id)) ? 'refunded' : plan ? 'announced' : 'failed';
  return {
    ...{ subscription_id: id, period_id, package_id, months, order_id: null, changed_at: store.now },
    ...{ state, price: plan?.price ?? 0, not_before },
  };
}

const isBeingPaidByHand = ({ db, now }: Store, { phone }: Standing) =>
  db
    .selectFrom('orders')
    .select('id')
    .where('subject', '=', subjectOf(phone))
    .where('reason', 'is', null)
    .where((eb) =>
      eb.or([
        eb('state', '=', 'OPEN').and('created_at', '>', now - ORDER_LIFE_MS),
        eb('state', '=', 'PROCESSING').and('created_at', '>', now - DAY),
      ]),
    )
    .executeTakeFirst();

async function collect(store: Store, standing: Standing, announced: Collection): Promise<Step> {
  const { db, now } = store;
  const { customer_id, contract_id, phone } = standing;
  const dueAt = collectionAt(standing.expires_at, announced.not_before);
  const plan = await planAt(store, announced, Math.max(dueAt, now));
  if (!plan) return { collection: { ...announced, state: 'failed' } };
  if (now < dueAt) return { collection: announced, nextAt: dueAt };
  if (await isBeingPaidByHand(store, standing))
    return { collection: announced, nextAt: now + WHILE_PAYING_MS };

  // The payer of an imported subscription may never have signed in. Their first sign-in fills this row.
  await db
    .insertInto('customers')
    .values({ id: customer_id, phone: '', fullname: '', email: '', address: '', is_test: 0, created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { company, person } = await lastInvoices(store, standing, customer_id);
  const email = addressesOf(standing, await partiesOf(db, standing)).payer;
  const placed = await placePlan(
    store,
    { customer_id, contract_id, phone, email, order_type: ORDER_TYPE.renewal, isAutomatic: true },
    { ...plan, price: Math.min(plan.price, announced.price) },
    company ?? person,
  );
  // The customer did not place it, so it does not count against them.
  await giveBack(store, UNPAID_ORDERS, customer_id);
  const order = await moveOrder(store, placed, 'PROCESSING');
  const collection: Collection = { ...announced, state: 'requested', order_id: order.id, price: order.total };
  await tellOperator(store, 'due', collection, order);
  return { collection, nextAt: now + PATIENCE_MS };
}

async function awaitMoney(store: Store, requested: Collection): Promise<Step> {
  const order = await findOrder(store, requested.order_id ?? '');
  if (order?.state === 'REFUNDING' || order?.state === 'REFUNDED')
    return { collection: { ...requested, state: 'refunded' } };
  // Money that came and could not be delivered is with staff, and its customer has been told.
  if (!order || !UNPAID.includes(order.state)) return { collection: requested };
  const nextAt = order.created_at + PATIENCE_MS;
  if (order.state === 'PROCESSING') {
    if (store.now < nextAt) return { collection: requested, nextAt };
    // It then reads as lapsed, and late money still delivers it.
    await moveOrder(store, order, 'OPEN');
  }
  return { collection: { ...requested, state: 'failed' } };
}

/**
 * Does what is due for the account's auto-pay, and calls off a collection that is no longer wanted. `news` is what its
 * customers must now be told. Hold the payer's lock and the account's.
 */
export async function advanceAutoPay(
  store: Store,
  id: number,
  standing: Standing | undefined,
  wasAhead: boolean,
) {
  const { db, now } = store;
  const isOn = standing && hasAutoPay(standing) && isRenewable(standing, store);
  const startsAt = isOn ? announcementAt(standing.expires_at) : undefined;
  const term = startsAt !== undefined && startsAt <= now ? await lastTermOf(store, id) : undefined;

  let before = await collectionOf(db, id);
  const isStale = ({ period_id, package_id, changed_at }: Collection) =>
    period_id !== term?.id || package_id !== standing?.package_id || (wasAhead && changed_at > now);
  if (before && isStale(before)) {
    await callOff(store, before);
    before = undefined;
  }
  if (!standing || !term) return { nextAt: startsAt };

  const current = before ?? (await announcePrice(store, standing, term.id));
  const { collection = current, nextAt }: Step =
    current.state === 'announced'
      ? await collect(store, standing, current)
      : current.state === 'requested'
        ? await awaitMoney(store, current)
        : {};
  if (collection.state === before?.state) return { collection, nextAt };
  const row = { ...collection, changed_at: now };
  await db
    .insertInto('collections')
    .values(row)
    .onConflict((conflict) => conflict.column('subscription_id').doUpdateSet(row))
    .execute();
  return { collection, nextAt, news: collection.state === 'requested' ? undefined : collection.state };
}

/** Schedules a review of the account, in case the declined order was its auto-pay renewal. */
export async function noteDecline(order: Order, { db }: Store): Promise<void> {
  await db
    .updateTable('subscriptions')
    .set({ review_at: 0 })
    .where('phone', '=', order.phone)
    .where('state', '=', 'active')
    .where('auto_payer', '=', order.customer_id)
    .execute();
}
