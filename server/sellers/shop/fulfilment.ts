import { stepOf, stepsAfter, type FulfilmentStep } from '../../../src/contract/rules/fulfilment';
import { adjustReferral } from '../../features/commission/referrals';
import { collectCash, uncollectCash } from '../../orders/charges';
import { SOLD } from '../../orders/order-rules';
import type { Context } from '../../platform/services';
import { creditCommission } from './confirm-order';
import { announceCorrection, announceStep } from './events';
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

/** A refund is proof that the parcel, or its cash, did arrive. */
export const mayUndoDelivery = ({ stage, method, part_refunded }: ShopOrder) =>
  stage === 'delivered' && !(method === 'cash' && part_refunded);

export const mayCorrectTracking = ({ stage }: ShopOrder) => stage === 'shipped' || stage === 'delivered';

/** The parcel was marked as delivered by mistake, so no cash came and no commission was earned. It needs `lockOrder`. */
export async function undoDelivery(context: Context, order: ShopOrder): Promise<void> {
  const { db } = context;
  await db
    .updateTable('shop_order_details')
    .set({ stage: 'shipped' })
    .where('order_id', '=', order.id)
    .execute();
  await db
    .deleteFrom('fulfilment_steps')
    .where((where) => where.and({ order_code: order.code, step: 'delivered' }))
    .execute();
  await announceCorrection(context, { ...order, stage: 'shipped' }, 'vẫn đang trên đường giao');
  if (order.method !== 'cash') return;
  await uncollectCash(context, order);
  await adjustReferral(context, order.code, 0);
}

/** It needs `lockOrder`. */
export async function correctTracking(
  context: Context,
  order: ShopOrder,
  tracking_code: string,
): Promise<void> {
  await context.db
    .updateTable('shop_order_details')
    .set({ tracking_code })
    .where('order_id', '=', order.id)
    .execute();
  await announceCorrection(context, { ...order, tracking_code }, `có mã vận đơn là ${tracking_code}`);
}
