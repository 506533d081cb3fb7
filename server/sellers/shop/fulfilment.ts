import { stepOf, stepsAfter, type FulfilmentStep } from '../../../src/contract/rules/fulfilment';
import { collectCash } from '../../orders/charges';
import { SOLD } from '../../orders/order-rules';
import type { Context } from '../../platform/services';
import { creditCommission } from './confirm-order';
import { announceStep } from './events';
import type { ShopOrder } from './orders';

export const nextSteps = ({ state, stage, recipient }: ShopOrder) =>
  SOLD.includes(state) ? stepsAfter(stepOf(stage), recipient !== null) : [];

/** Moves a confirmed order on, and tells the customer and the operator's systems. It needs `lockOrder`. */
export async function recordStep(context: Context, order: ShopOrder, step: FulfilmentStep): Promise<void> {
  const { db, now } = context;
  const change = { stage: step, tracking_code: order.tracking_code };
  await db.updateTable('shop_order_details').set(change).where('order_id', '=', order.id).execute();
  await db.insertInto('fulfilment_steps').values({ order_code: order.code, step, created_at: now }).execute();
  await announceStep(context, order, step);
  if (step !== 'delivered' || order.method !== 'cash') return;
  await collectCash(context, order);
  await creditCommission(order, context);
}
