import { sql, type InferResult } from 'kysely';
import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-orders';
import type { StaffAction } from '../../src/contract/staff';
import type { Database } from '../platform/database/tables';
import { refundRoute } from '../orders/charges';
import { deliverHeld, isDeliverable, recordRefund, refundCharge } from '../orders/staff-actions';
import type { Context } from '../platform/services';
import { act, filledIn } from './audit';

/** Oldest first. */
export const charges = (db: Database) =>
  db
    .selectFrom('charges')
    .leftJoin('orders', 'orders.id', 'charges.order_id')
    .selectAll('charges')
    .select(sql<string>`coalesce(orders.code, charges.order_id)`.as('order_code'))
    .orderBy('received_at')
    .orderBy('transaction_id');

export function describeCharge(
  row: InferResult<ReturnType<typeof charges>>[number],
  context: Context,
): calls.Charge {
  const {
    order_id: payment_id,
    transaction_id,
    order_code,
    gateway,
    amount,
    outcome,
    state,
    received_at,
  } = row;
  return {
    ...{ payment_id, transaction_id, order_code, gateway, amount, outcome, state, received_at },
    can_deliver: isDeliverable(row),
    can_refund: (state === 'REVIEW' || state === 'PAID') && refundRoute(row, context) !== undefined,
  };
}

const decide = (entry: typeof calls.refundCharge, action: StaffAction, carryOut: typeof refundCharge) =>
  act(entry, async ({ payment_id: order_id, transaction_id, reason: typed }, call) => {
    const reason = filledIn(typed, 'lý do');
    await carryOut(call, { order_id, transaction_id }, { by: call.staff.name, reason });
    const { order_code, amount } = await charges(call.db)
      .where('order_id', '=', order_id)
      .where('transaction_id', '=', transaction_id)
      .executeTakeFirstOrThrow();
    return { action, order_code, detail: `${formatMoney(amount)} · ${transaction_id} · ${reason}` };
  });

export const chargeHandlers = [
  decide(calls.deliverCharge, 'delivered', deliverHeld),
  decide(calls.refundCharge, 'refunded', refundCharge),
  decide(calls.recordRefund, 'refund recorded', recordRefund),
];
