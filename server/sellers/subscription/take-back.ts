import { supersede } from '../../orders/orders';
import type { Order } from '../../platform/database/schema/orders';
import type { Context } from '../../platform/services';
import { announceSubscription } from './events';
import { detailsOf } from './orders';
import { changeSubscription } from './subscriptions';

/**
 * The subscription that would still be running had no change of package ended it. Only changes that were taken back
 * count, with `order`, and they may have followed one another.
 */
async function forfeitedFor(context: Context, order: Order, id: number): Promise<{ id: number } | undefined> {
  const forfeited = await context.db
    .selectFrom('orders')
    .innerJoin('subscription_order_details as change', 'change.order_id', 'orders.id')
    .innerJoin('subscriptions', 'subscriptions.id', 'change.replaced_id')
    .select(['subscriptions.id', 'subscriptions.expires_at'])
    .where('orders.customer_id', '=', order.customer_id)
    .where('change.subscription_id', '=', id)
    .where((eb) => eb('orders.id', '=', order.id).or('orders.state', '!=', 'PAID'))
    .executeTakeFirst();
  if (!forfeited || (forfeited.expires_at ?? 0) > context.now) return forfeited;
  return forfeitedFor(context, order, forfeited.id);
}

/**
 * Takes the order's months off the subscription that got them, which ends if no time is left. A change of package
 * then gives back the package that it replaced.
 */
export async function takeBackMonths(order: Order, context: Context): Promise<void> {
  const { db, now } = context;
  const { subscription_id, added_ms, months } = await detailsOf(context, order);
  const holder = await db
    .selectFrom('subscriptions')
    .selectAll()
    .where('id', '=', subscription_id)
    .executeTakeFirst();
  if (!holder?.expires_at) return;
  const shortened = holder.expires_at - (added_ms ?? 0);
  if (holder.state === 'replaced') {
    // A later change of package has forfeited the months. They must not come back if that is refunded too.
    await changeSubscription(db, holder.id, { expires_at: shortened });
    return;
  }
  const expires_at = Math.max(shortened, Math.min(now, holder.expires_at));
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
    await supersede(context, order.subject);
  }
  await announceSubscription(context, 'revoked', (restored ?? holder).id, { ...order, months });
}
