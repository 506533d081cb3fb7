// Every result of a payment comes in here: a gateway's notice, its answer to a query, and the plain webhook.
import type { Notice as WebhookBody } from '../../src/contract/gateways';
import type { Charge, Doubt, Notice, Order, Verdict } from '../platform/database/schema/orders';
import { inTransaction, type Context } from '../platform/services';
import { notifyCustomer } from './announcements';
import { applyCharge, findCharge, openRefund, refundRoute } from './charges';
import { creditPayment } from './customer-limits';
import { deliver } from './delivery';
import { countPayment } from './metrics';
import { after, verdictOn } from './order-rules';
import { linesOf, lockOrder, moveOrder } from './orders';
import { replaceStatementCharge } from './statement-charges';

export type Outcome = Verdict | 'declined' | 'abandoned' | 'suspicious' | 'unchanged';

/** Keeps a notice once, however often it is repeated. It needs `lockOrder`. */
export async function recordNotice(
  { db, now }: Context,
  notice: Notice,
  outcome: Verdict | 'failed' | 'unconfirmed',
) {
  const { order_id, attempt_id, transaction_id, amount } = notice;
  const earlier = await db
    .selectFrom('notices')
    .select('attempt_id')
    .where((where) => where.and({ order_id, transaction_id, amount, outcome }))
    .execute();
  if (attempt_id && earlier.some((other) => other.attempt_id === attempt_id)) return;
  await db
    .insertInto('notices')
    .values({ ...notice, outcome, received_at: now })
    .execute();
}

async function recordCharge(context: Context, notice: Notice, outcome: Verdict): Promise<Charge> {
  const { db, now } = context;
  const { source, ...money } = notice;
  const charge: Charge = {
    ...{ ...money, outcome, received_at: now },
    ...(outcome === 'delivered'
      ? { state: 'PAID', delivered_at: now }
      : { state: 'REVIEW', delivered_at: null }),
  };
  await db.insertInto('charges').values(charge).execute();
  await recordNotice(context, notice, outcome);
  return charge;
}

/**
 * Delivers a charge, returns it or holds it for staff, and does so once however often it is reported. With a `doubt` it
 * is always held, and the customer is told nothing that may be out of date. It needs `lockOrder`.
 */
export async function receive(
  context: Context,
  found: Order | undefined,
  notice: Notice,
  doubt?: Doubt,
): Promise<Outcome> {
  if (await findCharge(context, notice)) return 'unchanged';
  if (!(await replaceStatementCharge(context, notice))) return 'unchanged';
  const verdict = verdictOn(found, notice.amount);
  const obstacle = found && verdict === 'delivered' ? (doubt ?? (await deliver(context, found))) : undefined;
  const charge = await recordCharge(context, notice, obstacle ? 'review' : verdict);
  if (found)
    await creditPayment(context, found.customer_id, found.held_until ? await linesOf(context, found) : []);
  if (charge.outcome === 'delivered') return charge.outcome;

  const order =
    found && charge.outcome === 'review'
      ? await moveOrder(context, found, 'REVIEW', doubt ?? obstacle)
      : found;
  const gateway = doubt ? undefined : refundRoute(charge, context);
  if (gateway)
    await openRefund(context, order, charge, { gateway, reason: charge.outcome, ordered_by: null });
  else if (order) await applyCharge(context, order, charge);
  if (order && !doubt) await notifyCustomer(context, order, charge, gateway !== undefined);
  return charge.outcome;
}

/**
 * Records that a payment was declined or abandoned. The order changes only if no other attempt is under way. It needs
 * `lockOrder`.
 */
export async function receiveNothing(context: Context, order: Order, how: 'declined' | 'abandoned') {
  const state = after(order.state, how);
  const underWay = await context.db
    .selectFrom('attempts')
    .select('id')
    .where((where) => where.and({ order_id: order.id, state: 'pending' }))
    .executeTakeFirst();
  if (!state || underWay) return false;
  await moveOrder(context, order, state);
  if (how === 'declined') await context.sellers[order.kind].declined?.(order, context);
  return true;
}

/** Call it after the commit, so that the log and the metrics count nothing that was rolled back. */
export function logOutcome(
  context: Context,
  { order_id: order, gateway }: Notice,
  outcome: Outcome,
  isHeld = false,
) {
  const { log } = context;
  if (outcome !== 'unchanged' && outcome !== 'suspicious') countPayment(context, gateway, outcome);
  if (['delivered', 'declined', 'abandoned', 'unchanged'].includes(outcome))
    log('info', 'payment', { order, gateway, outcome });
  else if (isHeld || gateway === 'webhook' || outcome === 'suspicious')
    log('error', 'payment needs review', { order, gateway, outcome });
  else log('warn', 'payment is being returned', { order, gateway, outcome });
}

/** The plain webhook. SUCCESS is final and outranks FAIL, so any order of the same notices ends in the same state. */
export async function settle(body: WebhookBody, outside: Context): Promise<Outcome | 'failed'> {
  const { order_id, transaction_id, amount } = body;
  const notice: Notice = {
    order_id,
    transaction_id,
    amount,
    attempt_id: null,
    gateway: 'webhook',
    source: 'notice',
  };
  const outcome = await inTransaction(outside, async (context): Promise<Outcome> => {
    const order = await lockOrder(context, order_id);
    if (body.status === 'SUCCESS') return receive(context, order, notice);
    if (!order || !(await receiveNothing(context, order, 'declined'))) return 'unchanged';
    await recordNotice(context, notice, 'failed');
    return 'declined';
  });
  logOutcome(outside, notice, outcome);
  return outcome === 'declined' ? 'failed' : outcome;
}
