import type { GatewayName } from '../../src/contract/gateways';
import { connect } from './gateways/connect';
import type { Ending } from '../platform/jobs/due-work';
import { errorFields } from '../platform/log';
import { contextOf, inTransaction, type Context } from '../platform/services';
import { findAttempt } from './attempts';
import { applyRefund, findCharge, refundsOf } from './charges';
import { gatewayJob } from './gateway-job';
import { mustAskFirst, refundOn } from './gateway-rules';
import { lockOrder } from './orders';
import type { Refund, RefundStatus } from '../platform/database/schema/orders';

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
    await applyRefund(context, order, charge, { ...refund, state });
    return true;
  });
}

/** The other refunds of the same charge, which a gateway's answer must not be mistaken for. */
const othersOf = (context: Context, refund: Refund) =>
  refundsOf(context, refund).where('id', '!=', refund.id).execute();

async function callGateway(context: Context, name: GatewayName, refund: Refund): Promise<RefundStatus> {
  const gateway = connect(name, context);
  const charge = await findCharge(context, refund);
  const attempt = await findAttempt(context, charge?.attempt_id ?? '');
  if (!gateway) return 'unknown';
  if (!charge || !attempt) return 'rejected';
  const payment = { ...attempt, amount: charge.amount };
  try {
    return await (mustAskFirst(refund, refund.amount < charge.amount, context.now)
      ? gateway.findRefund(refund, payment, await othersOf(context, refund))
      : gateway.refund(refund, payment));
  } catch (error) {
    context.log('warn', 'gateway call failed', { gateway: name, refund: refund.id, ...errorFields(error) });
    return 'unknown';
  }
}

/** Makes one call to the gateway for each claim. `refund.state` is what it was before the claim. */
async function advance(
  before: Context,
  name: GatewayName,
  refund: Refund,
): Promise<Ending<Refund> | undefined> {
  const status = await callGateway(before, name, refund);
  const context = await contextOf(before);
  const next = refundOn(refund, status, context.now);
  if (typeof next === 'object') return { change: next };
  if (await closeRefund(context, refund, next)) {
    const fields = { order: refund.order_id, gateway: name, refund: refund.id };
    if (next === 'done') context.log('info', 'refunded', fields);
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
