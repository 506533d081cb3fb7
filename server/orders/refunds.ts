import type { GatewayName } from '../../src/contract/gateways';
import { announceRefund } from './announcements';
import { connect } from './gateways/connect';
import type { Gateway } from './gateways/gateway';
import { HOUR } from '../platform/clock';
import { isExhausted, pauseAfter, type BackOff } from '../platform/jobs/back-off';
import type { Ending } from '../platform/jobs/due-work';
import { errorFields } from '../platform/log';
import { contextOf, inTransaction, type Context } from '../platform/services';
import { findAttempt } from './attempts';
import { findCharge, moveCharge } from './charges';
import { gatewayJob } from './gateway-job';
import { refundStep, type RefundStatus } from './gateway-rules';
import { lockOrder } from './orders';
import type { Attempt, Refund } from '../platform/database/schema/orders';

/** A try here is a send and the question that follows it. After ten, over half an hour, the refund goes to staff. */
const BACK_OFF: BackOff = { firstMs: 2000, growth: 2, longestMs: HOUR, mostTries: 10 };

/** Ends a refund, once. One that was refused leaves its money to staff, unless another worker has taken it up since. */
export function closeRefund(outside: Context, refund: Refund, state: 'done' | 'refused'): Promise<boolean> {
  return inTransaction(outside, async (context) => {
    const order = await lockOrder(context, refund.order_id);
    const closed = await context.db
      .updateTable('refunds')
      .set({ state, settled_at: context.now, due_at: null })
      .where('id', '=', refund.id)
      .where('state', 'in', ['due', 'sent'])
      .$if(state === 'refused', (query) => query.where('tries', '=', refund.tries))
      .returning('id')
      .executeTakeFirst();
    const charge = closed && (await findCharge(context, refund));
    if (!charge) return false;
    await moveCharge(context, order, charge, state === 'done' ? 'refunded' : 'held');
    if (state === 'done') await announceRefund(context, order, refund);
    return true;
  });
}

/**
 * A gateway also refuses to return what it has returned already, on an earlier call that it was slow to show or in its
 * portal. Staff would then be handed money that has gone back, so a refusal stands only once the gateway denies that.
 */
async function send(gateway: Gateway, refund: Refund, attempt: Attempt): Promise<RefundStatus> {
  const answer = await gateway.refund(refund, attempt);
  if (answer !== 'refused') return answer;
  const found = await gateway.findRefund(refund, attempt).catch(() => 'unknown' as const);
  const isOnlyCall = refund.tries === 1;
  return found === 'none' || (found === 'unknown' && isOnlyCall) ? 'refused' : found;
}

async function callGateway(context: Context, name: GatewayName, refund: Refund): Promise<RefundStatus> {
  const gateway = connect(name, context);
  if (!gateway) return 'unknown';
  const attempt = await findAttempt(context, (await findCharge(context, refund))?.attempt_id ?? '');
  if (!attempt) return 'refused';
  const step = refundStep(refund.state === 'due' ? 'due' : 'sent');
  try {
    return await (step === 'send' ? send(gateway, refund, attempt) : gateway.findRefund(refund, attempt));
  } catch (error) {
    context.log('warn', 'gateway call failed', {
      gateway: refund.gateway,
      refund: refund.id,
      ...errorFields(error),
    });
    return 'unknown';
  }
}

/** One step for each claim. `refund.state` is what it was before the claim. */
async function advance(
  before: Context,
  name: GatewayName,
  refund: Refund,
): Promise<Ending<Refund> | undefined> {
  const next = refundStep('sent', await callGateway(before, name, refund));
  const context = await contextOf(before);
  const rounds = Math.floor(refund.tries / 2);
  const step = next === 'send' && isExhausted(BACK_OFF, rounds) ? 'refused' : next;
  if (step === 'send') return { change: { state: 'due', due_at: context.now } };
  if (step !== 'done' && step !== 'refused')
    return { change: { due_at: context.now + pauseAfter(BACK_OFF, rounds + 1) } };
  if (await closeRefund(context, refund, step)) {
    const fields = { order: refund.order_id, gateway: refund.gateway, refund: refund.id };
    if (step === 'done') context.log('info', 'refunded', fields);
    else context.log('error', 'payment needs review', { ...fields, outcome: 'refund refused' });
  }
  return undefined;
}

export const refundJob = (name: GatewayName) =>
  gatewayJob<Refund>(name, {
    table: 'refunds',
    whenClaimed: { state: 'sent' },
    act: (refund, context) => advance(context, name, refund),
  });
