// Where a seller is asked to deliver an order, or to take it back. Every function here needs `lockOrder`.
import { amountOf } from '../../src/contract/rules/portions';
import type { Obstacle, Order } from '../platform/database/schema/orders';
import type { Context } from '../platform/services';
import { requestAdjustment, requestInvoice } from './invoices';
import { changeOrders, moveOrder, supersede } from './orders';
import { portionsLeft } from './portions';
import type { Undoing } from './seller';

/** Makes the sale final, or changes nothing and gives the seller's reason. */
export async function deliver(
  context: Context,
  order: Order,
  byStaff = false,
): Promise<Obstacle | undefined> {
  const obstacle = await context.sellers[order.kind].deliver(order, context, byStaff);
  if (obstacle) return obstacle;
  await moveOrder(context, order, order.method === 'online' ? 'PAID' : 'CONFIRMED', null);
  await supersede(context, order.subject);
  await requestInvoice(context, order);
  return undefined;
}

/** Undoes a sale. The caller must then refund it. Until then, an order that was paid in advance is in review. */
export async function takeBack(
  context: Context,
  order: Order,
  goods: Undoing['goods'] = 'written_off',
): Promise<Order> {
  const portions = await portionsLeft(context, order, 'taken back');
  await context.sellers[order.kind].takeBack(order, context, { portions, rest: [], goods });
  await requestAdjustment(context, order, portions, 0);
  // A part that was still owed now goes back with the rest.
  if (order.part_owed) await changeOrders(context, [order], { part_owed: 0 });
  return moveOrder(context, order, order.method === 'online' ? 'REVIEW' : 'CANCELLED', 'taken_back');
}

export async function takeBackPart(context: Context, order: Order, undoing: Undoing): Promise<void> {
  await context.sellers[order.kind].takeBackPart(order, context, undoing);
  await requestAdjustment(context, order, undoing.portions, amountOf(undoing.rest));
}
