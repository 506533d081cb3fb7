import type { Settlement } from '../../platform/feature';
import type { Payment } from '../../orders/tables';
import type { Context } from '../../platform/services';
import { confirmOrder } from './confirm-order';
import { heldUnits, lockSupply } from './holds';
import { linesOf } from './orders';
import { findPromotion, shortageOf } from './promotions';
import type { OrderRow } from './tables';
import { takeBackOrder } from './take-back';

/** Its hold may have lapsed, so everything is judged again. Prices and expiry dates stay as they were agreed. */
async function canDeliver(order: OrderRow, context: Context): Promise<boolean> {
  const { db } = context;
  const lines = await linesOf(context, order.code);
  const ids = lines.map(({ id }) => id);
  const held = await heldUnits(context, ids, order.cart_id);
  const products = await db.selectFrom('products').select(['id', 'stock']).where('id', 'in', ids).execute();
  for (const { id, quantity } of lines) {
    const stock = products.find((product) => product.id === id)?.stock ?? Infinity;
    if (stock - (held.get(id) ?? 0) < quantity) return false;
  }
  for (const code of [order.promotion_code, order.voucher_code].filter(Boolean)) {
    const promotion = await findPromotion(context, code, order.customer_id);
    if (promotion && (await shortageOf(context, promotion, order.customer_id, order.cart_id))) return false;
  }
  return true;
}

const orderOf = ({ db }: Context, { id }: Payment) =>
  db.selectFrom('shop_orders').selectAll().where('payment_id', '=', id).executeTakeFirstOrThrow();

async function release({ db }: Context, { id }: Payment, status: OrderRow['status']) {
  await db.updateTable('shop_orders').set({ status, held_until: 0 }).where('payment_id', '=', id).execute();
}

export const settleOrder: Settlement = {
  async paid(payment, context, byStaff) {
    const order = await orderOf(context, payment);
    await lockSupply(context, order.merchant_id, order);
    const cart = await context.db
      .selectFrom('carts')
      .select('id')
      .where('id', '=', order.cart_id)
      .executeTakeFirst();
    // Without its cart, another order from it was confirmed, and this is a second payment for one purchase.
    if (!(cart ?? byStaff) || !(await canDeliver(order, context))) return false;
    await confirmOrder(order, context);
    return true;
  },
  failed: (payment, context) => release(context, payment, 'unpaid'),
  held: (payment, context) => release(context, payment, 'review'),
  returned: async (payment, context) => takeBackOrder(await orderOf(context, payment), context),
};
