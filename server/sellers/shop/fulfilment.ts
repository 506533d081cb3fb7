import { STEP_LABELS, stepsAfter, type FulfilmentStep } from '../../../src/contract/rules/fulfilment';
import { refusal } from '../../platform/http/answers';
import { takeBackAndReturn } from '../../orders/staff-actions';
import type { Context } from '../../platform/services';
import { creditCommission } from './confirm-order';
import { recordStep } from './steps';
import type { OrderRow } from './tables';
import { takeBackOrder } from './take-back';

export const nextSteps = ({ status, fulfilment, recipient }: OrderRow) =>
  status === 'confirmed' ? stepsAfter(fulfilment, recipient !== null) : [];

/**
 * Takes the next step of an order that was read under its customer's lock. A return or a cancellation takes the
 * order back, and what was paid in advance is refunded, or waits in review where its gateway cannot.
 */
export async function advanceOrder(
  context: Context,
  order: OrderRow,
  step: FulfilmentStep,
  decision: { by: string; reason: string },
): Promise<void> {
  if (!nextSteps(order).includes(step)) {
    const standing = order.fulfilment ? ` Đơn hàng hiện ở bước: ${STEP_LABELS[order.fulfilment]}.` : '';
    throw refusal(`Không thể chuyển đơn hàng sang bước này.${standing}`);
  }
  if (step === 'returned' || step === 'cancelled') {
    return order.payment_id
      ? takeBackAndReturn(context, order.payment_id, decision)
      : takeBackOrder(order, context);
  }
  await recordStep(context, order, step);
  // Whatever the setting is by now: a commission that was credited when the order was placed is not credited again.
  if (step === 'delivered') await creditCommission(order, context);
}
