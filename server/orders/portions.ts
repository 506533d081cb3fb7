import { portionsOf, without, type Portion } from '../../src/contract/rules/portions';
import type { Order, OrderLine } from '../platform/database/schema/orders';
import type { Store } from '../platform/services';
import { linesOf } from './orders';

/**
 * What is left of an order after its partial refunds. With `taken back` every refund is subtracted, and with `refunded`
 * only those whose money has gone back.
 */
export async function portionsLeft(store: Store, order: Order, less: 'taken back' | 'refunded') {
  const taken = await store.db
    .selectFrom('refund_lines')
    .innerJoin('refunds', 'refunds.id', 'refund_id')
    .select(['position', 'quantity', 'refund_lines.amount'])
    .where('refund_lines.order_id', '=', order.id)
    .$if(less === 'refunded', (query) => query.where('state', '=', 'done'))
    .execute();
  return without(portionsOf(order, await linesOf(store, order)), taken);
}

/** The lines of which `portions` has units, with those quantities. */
export const unitsIn = (lines: OrderLine[], portions: Portion[]) =>
  portions.flatMap(({ position, quantity }) => {
    const line = lines[position];
    return line && quantity ? [{ ...line, quantity }] : [];
  });

/** The lines of a sold order, less the units that were taken back. */
export const linesLeft = async (store: Store, order: Order) =>
  unitsIn(await linesOf(store, order), await portionsLeft(store, order, 'taken back'));
