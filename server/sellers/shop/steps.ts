import { stepsAfter, type FulfilmentStep } from '../../../src/contract/rules/fulfilment';
import type { Context } from '../../platform/services';
import { voidInvoice } from '../../orders/invoices';
import { announceStep } from './events';
import type { OrderRow } from './tables';

/** Moves a confirmed order on, and tells the customer and the operator's systems. Hold the customer's lock. */
export async function recordStep(context: Context, order: OrderRow, step: FulfilmentStep): Promise<void> {
  const { db, now } = context;
  const change = { fulfilment: step, tracking_code: order.tracking_code };
  await db.updateTable('shop_orders').set(change).where('id', '=', order.id).execute();
  await db.insertInto('fulfilment_steps').values({ order_code: order.code, step, created_at: now }).execute();
  await announceStep(context, order, step);
}

/** For an order that is taken back: it is returned if it has left, and else cancelled. */
export async function endFulfilment(context: Context, order: OrderRow): Promise<void> {
  const ending = stepsAfter(order.fulfilment, true).find(
    (step) => step === 'returned' || step === 'cancelled',
  );
  if (!ending) return;
  await recordStep(context, order, ending);
  await voidInvoice(context, order.code);
}
