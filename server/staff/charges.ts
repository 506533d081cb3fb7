import { sql, type InferResult } from 'kysely';
import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-orders';
import type { StaffAction } from '../../src/contract/staff';
import type { Database } from '../platform/database/tables';
import { wayBack } from '../orders/charges';
import { deliverHeld, isDeliverable, recordRefund, refundCharge } from '../orders/staff-actions';
import type { Context } from '../platform/services';
import { act, filledIn } from './audit';

/** Oldest first. */
export const charges = (db: Database) =>
  db
    .selectFrom('receipts')
    .leftJoin('subscription_orders as subscription', 'subscription.payment_id', 'receipts.payment_id')
    .leftJoin('shop_orders as shop', 'shop.payment_id', 'receipts.payment_id')
    .selectAll('receipts')
    .select(sql<string>`coalesce(subscription.code, shop.code, receipts.payment_id)`.as('order_code'))
    .orderBy('received_at')
    .orderBy('receipts.transaction_id');

export function describeCharge(
  row: InferResult<ReturnType<typeof charges>>[number],
  context: Context,
): calls.Charge {
  const { payment_id, transaction_id, order_code, gateway, amount, outcome, state, received_at } = row;
  return {
    ...{ payment_id, transaction_id, order_code, gateway, amount, outcome, state, received_at },
    can_deliver: isDeliverable(row),
    can_refund: (state === 'REVIEW' || state === 'PAID') && wayBack(row, context) !== undefined,
  };
}

const decide = (entry: typeof calls.refundCharge, action: StaffAction, carryOut: typeof refundCharge) =>
  act(entry, async ({ payment_id, transaction_id, reason: typed }, call) => {
    const reason = filledIn(typed, 'lý do');
    await carryOut(call, { payment_id, transaction_id }, { by: call.staff.name, reason });
    const { order_code, amount } = await charges(call.db)
      .where('receipts.payment_id', '=', payment_id)
      .where('transaction_id', '=', transaction_id)
      .executeTakeFirstOrThrow();
    return { action, order_code, detail: `${formatMoney(amount)} · ${transaction_id} · ${reason}` };
  });

export const chargeHandlers = [
  decide(calls.deliverCharge, 'delivered', deliverHeld),
  decide(calls.refundCharge, 'refunded', refundCharge),
  decide(calls.recordRefund, 'refund recorded', recordRefund),
];
