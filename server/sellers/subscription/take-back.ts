import { addMonths } from '../../../src/contract/rules/dates';
import { overtake } from '../../orders/payments';
import type { Payment } from '../../orders/tables';
import type { Context } from '../../platform/services';
import { voidInvoice } from '../../orders/invoices';
import { announceSubscription } from './events';
import { changeSubscription, subjectOf, subscriptionsOf } from './subscriptions';
import type { OrderRow } from './tables';

export const orderOf = ({ db }: Context, { id }: Payment) =>
  db.selectFrom('subscription_orders').selectAll().where('payment_id', '=', id).executeTakeFirstOrThrow();

/** Version 0.1.0 gave an order in review a subscription that waited, and kept its phone and contract from use. */
export async function dropWaiting(context: Context, order: OrderRow, payment: Payment): Promise<void> {
  if (payment.terms) return;
  const waiting = (await subscriptionsOf(context.db, order.phone)).find(
    ({ state, customer_id, package_id }) =>
      state === 'waiting' && customer_id === order.customer_id && package_id === order.package_id,
  );
  if (waiting) await changeSubscription(context.db, waiting.id, { state: 'replaced' });
}

/**
 * The subscription that would still be running had no change of package ended it. Only changes that were taken back
 * count, with `order`, and they may have followed one another.
 */
async function forfeitedFor(
  context: Context,
  order: OrderRow,
  id: number,
): Promise<{ id: number } | undefined> {
  const forfeited = await context.db
    .selectFrom('subscription_orders as change')
    .innerJoin('payments', 'payments.id', 'change.payment_id')
    .innerJoin('subscriptions', 'subscriptions.id', 'change.replaced_id')
    .select(['subscriptions.id', 'subscriptions.expires_at'])
    .where('change.customer_id', '=', order.customer_id)
    .where('change.subscription_id', '=', id)
    .where((eb) => eb('change.id', '=', order.id).or('payments.state', '!=', 'PAID'))
    .executeTakeFirst();
  if (!forfeited || (forfeited.expires_at ?? 0) > context.now) return forfeited;
  return forfeitedFor(context, order, forfeited.id);
}

const without = ({ added_ms, months }: OrderRow, expiry: number) =>
  added_ms ? expiry - added_ms : addMonths(expiry, -months);

/** A later change of package has forfeited the months. They must not come back if that is refunded too. */
async function takeFromReplaced({ db }: Context, order: OrderRow) {
  const id = order.subscription_id ?? 0;
  const ended = await db
    .selectFrom('subscriptions')
    .select('expires_at')
    .where('id', '=', id)
    .executeTakeFirst();
  if (ended?.expires_at) await changeSubscription(db, id, { expires_at: without(order, ended.expires_at) });
}

/**
 * Takes the order's months off the subscription that got them, which ends if no time is left. A change of package
 * then gives back the package that it replaced.
 */
export async function takeBackMonths(context: Context, order: OrderRow): Promise<void> {
  const { db, now } = context;
  await voidInvoice(context, order.code);
  // An order that version 0.1.0 delivered does not name its subscription.
  const holder = (await subscriptionsOf(db, order.phone)).find(
    ({ id, state, customer_id, package_id }) =>
      state === 'active' &&
      (order.subscription_id
        ? id === order.subscription_id
        : customer_id === order.customer_id && package_id === order.package_id),
  );
  if (!holder?.expires_at) return takeFromReplaced(context, order);
  const expires_at = Math.max(without(order, holder.expires_at), Math.min(now, holder.expires_at));
  const restored = expires_at > now ? undefined : await forfeitedFor(context, order, holder.id);
  await changeSubscription(db, holder.id, {
    expires_at,
    state: restored ? 'replaced' : 'active',
    // The event below tells of its end.
    ...(expires_at <= now && { reminded_for: expires_at, expired_for: expires_at }),
  });
  if (restored) {
    await changeSubscription(db, restored.id, { state: 'active' });
    // An open change of package gave no warning of losing this one.
    await overtake(context, subjectOf(order.phone));
  }
  const subscriptionId = (restored ?? holder).id;
  await announceSubscription(context, 'revoked', { subscriptionId, paymentId: order.payment_id });
}
