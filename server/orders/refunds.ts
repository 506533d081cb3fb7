import type { GatewayName } from '../../src/contract/gateways';
import { announceRefund } from './announcements';
import { CALL_LIMIT_MS, type Gateway } from './gateways/gateway';
import { errorFields } from '../platform/log';
import { contextOf, inTransaction, type Context } from '../platform/services';
import { findAttempt } from './attempts';
import { findCharge, moveCharge } from './charges';
import { gatewayJob } from './gateway-job';
import { backOff, refundStep, type RefundStatus } from './gateway-rules';
import { lockOrder } from './orders';
import type { Attempt, Refund } from '../platform/database/schema/orders';

const FIRST_PAUSE_MS = 2000;
/** Longer than a call, so that no other instance takes a refund while its call is under way. */
const CLAIM_MS = CALL_LIMIT_MS + 5000;
/** Ten sends and ten questions, over half an hour. A refund that is still not taken then goes to staff. */
const MOST_TRIES = 20;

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

/** Changes a refund unless somebody else has taken it since it was read. */
const changeIfOurs = ({ db }: Context, { id, tries }: Refund, change: Partial<Refund>) =>
  db
    .updateTable('refunds')
    .set(change)
    .where((where) => where.and({ id, tries }))
    .where('state', 'in', ['due', 'sent'])
    .returningAll()
    .executeTakeFirst();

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

async function callGateway(
  context: Context,
  gateway: Gateway,
  refund: Refund,
  step: ReturnType<typeof refundStep>,
): Promise<RefundStatus> {
  const attempt = await findAttempt(context, (await findCharge(context, refund))?.attempt_id ?? '');
  if (!attempt) return 'refused';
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

/** One step for each claim. No transaction or connection is held while the gateway answers. */
async function advance(before: Context, due: Refund, gateway: Gateway) {
  const claim = { state: 'sent', tries: due.tries + 1, due_at: before.now + CLAIM_MS } as const;
  const refund = await changeIfOurs(before, due, claim);
  if (!refund) return;
  const status = await callGateway(before, gateway, refund, refundStep(due.state === 'due' ? 'due' : 'sent'));

  const context = await contextOf(before);
  const next = refundStep('sent', status);
  const step = next === 'send' && refund.tries >= MOST_TRIES ? 'refused' : next;
  if (step === 'send') await changeIfOurs(context, refund, { state: 'due', due_at: context.now });
  else if (step !== 'done' && step !== 'refused') {
    const pause = backOff(Math.floor(refund.tries / 2), FIRST_PAUSE_MS);
    await changeIfOurs(context, refund, { due_at: context.now + pause });
  } else if (await closeRefund(context, refund, step)) {
    const fields = { order: refund.order_id, gateway: refund.gateway, refund: refund.id };
    if (step === 'done') context.log('info', 'refunded', fields);
    else context.log('error', 'payment needs review', { ...fields, outcome: 'refund refused' });
  }
}

export const refundJob = (name: GatewayName) => gatewayJob('refunds', name, advance);
