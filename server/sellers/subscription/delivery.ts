// What a paid order does to the subscription on its phone, and what its refund undoes.
import { ORDER_TYPE, TRIAL_MONTHS } from '../../../src/contract/subscription-orders';
import { supersede } from '../../orders/orders';
import { findCustomer } from '../../platform/auth/customers';
import type { Obstacle, Order } from '../../platform/database/schema/orders';
import type { SubscriptionOrderDetails } from '../../platform/database/schema/subscriptions';
import type { Context } from '../../platform/services';
import { withdrawActivation } from './activation';
import { announcePurchase, announceRefund, notifyFormerPayer } from './events';
import { deliveryFor } from './lifecycle';
import { contractFor, endSubscription, openSubscription } from './open';
import { detailsOf } from './orders';
import { isPayerOrHolder, subjectOf, type CurrentSubscription } from './subscriptions';
import { moveTrial, trialPeriod } from './trials';
import { lockById, lockSubscription, updateSubscription, type NewPeriod } from './update';

type Sale = Order & SubscriptionOrderDetails;

const EVENTS = {
  [ORDER_TYPE.new]: 'activated',
  [ORDER_TYPE.change]: 'changed',
  [ORDER_TYPE.renewal]: 'renewed',
} as const;

/** A locked account that is bought anew takes the order's e-mail, and moves to the contract that the order names. */
async function renewedDetails(order: Sale, current: CurrentSubscription, context: Context) {
  if (order.order_type !== ORDER_TYPE.new) return undefined;
  const moves = order.contract_id !== null && order.contract_id !== current.contract_id;
  return {
    email: order.email || current.email,
    contract_id: moves ? await contractFor(order, context) : current.contract_id,
  };
}

/** A renewal or a change has its buyer's e-mail. If it outlives its account, the next one takes that account's instead. */
async function openingEmail({ order_type, phone, email }: Sale, { db }: Context) {
  if (order_type === ORDER_TYPE.new) return email;
  const former = await db
    .selectFrom('subscriptions')
    .select('email')
    .where('phone', '=', phone)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return former?.email ?? '';
}

/** What delivering the order would do to the account on its phone. */
export async function deliveryOf(
  order: Sale,
  current: CurrentSubscription | undefined,
  { db, now }: Context,
  byStaff: boolean,
) {
  const buyer = await findCustomer(db, order.customer_id);
  const isTheirs = !!current && !!buyer && isPayerOrHolder(current, buyer);
  return deliveryFor({ ...order, isTheirs, byStaff }, current, now);
}

export async function deliverMonths(
  paid: Order,
  context: Context,
  byStaff: boolean,
): Promise<Obstacle | undefined> {
  const { now } = context;
  const order: Sale = { ...paid, ...(await detailsOf(context, paid)) };
  const { phone, package_id, months } = order;
  // An order follows its account to a new login, so this may be another lock than the one that its payment took.
  const current = await lockSubscription(context, phone);
  const delivery = await deliveryOf(order, current, context, byStaff);
  if (delivery === 'refuse') return 'phone_in_use';

  const add: NewPeriod = {
    kind: 'paid',
    order_id: order.id,
    package_id,
    months,
    forfeits: delivery === 'change' ? 1 : 0,
    ...(months === TRIAL_MONTHS && (await trialPeriod(context, package_id))),
  };
  if (current && delivery !== 'open') {
    if (current.on_trial) await moveTrial(context, current.id, package_id);
    await updateSubscription(context, current.id, {
      add,
      set: await renewedDetails(order, current, context),
    });
    if (order.order_type === ORDER_TYPE.new) await notifyFormerPayer(context, current);
    const wasRunning = delivery === 'extend' && (current.expires_at ?? Infinity) > now;
    const whileRunning = current.package_id === package_id ? 'renewed' : 'changed';
    await announcePurchase(context, wasRunning ? whileRunning : EVENTS[order.order_type], current.id, order);
  } else {
    if (current) await endSubscription(context, current, order.customer_id);
    const email = await openingEmail(order, context);
    const id = await openSubscription(
      context,
      { contract_id: await contractFor(order, context), phone, email },
      add,
    );
    await announcePurchase(context, 'activated', id, order);
  }
  return undefined;
}

/** Takes back that share of the order's unused time. A change that is refunded whole gives back what it forfeited. */
export async function takeBackMonths(order: Order, context: Context, share = 1): Promise<void> {
  const period = await context.db
    .selectFrom('periods')
    .select(['subscription_id as id', 'months', 'forfeits'])
    .where('order_id', '=', order.id)
    .executeTakeFirst();
  // The account may have moved to another phone since it was ordered.
  const current = period && (await lockById(context, period.id));
  if (!current) return;
  await updateSubscription(context, period.id, { refund: { order_id: order.id, share } });
  await withdrawActivation(context, current);
  // An open order to change the package did not warn of losing the time that has now come back, so it is closed.
  if (period.forfeits) await supersede(context, subjectOf(current.phone));
  await announceRefund(context, period.id, { ...order, months: period.months });
}
