// Where a seller is asked to deliver an order, or to take it back. Every function here needs `lockOrder`.
import type { Obstacle, Order } from '../platform/database/schema/orders';
import type { Context } from '../platform/services';
import { requestInvoice, voidInvoice } from './invoices';
import { moveOrder, supersede } from './orders';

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

/** Undoes a sale. The caller sees to its money, which stands in review meanwhile if it was paid in advance. */
export async function takeBack(context: Context, order: Order): Promise<Order> {
  await context.sellers[order.kind].takeBack(order, context);
  await voidInvoice(context, order);
  return moveOrder(context, order, order.method === 'online' ? 'REVIEW' : 'CANCELLED', 'taken_back');
}
