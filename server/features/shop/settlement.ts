import type { Settlement } from '../../feature';
import type { Context } from '../../services';
import { confirmOrder, tellCustomer } from './confirm-order';
import { heldUnits, lockSupply } from './holds';
import { linesOf } from './orders';
import { findPromotion, shortageOf } from './promotions';
import type { OrderRow } from './tables';

/** Its hold may have lapsed, so everything is judged again. Prices and expiry dates stay as they were agreed. */
async function canDeliver(order: OrderRow, context: Context): Promise<boolean> {
  const { db } = context;
  const cart = await db.selectFrom('carts').select('id').where('id', '=', order.cart_id).executeTakeFirst();
  // Another order from the same cart was confirmed, so this is a second payment for one purchase.
  if (!cart) return false;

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

export const settleOrder: Settlement = {
  async paid(payment, context) {
    const { db, settings } = context;
    const order = await db
      .selectFrom('shop_orders')
      .selectAll()
      .where('payment_id', '=', payment.id)
      .executeTakeFirstOrThrow();
    await lockSupply(context, order.merchant_id, order);
    if (await canDeliver(order, context)) {
      await confirmOrder(order, context);
      return 'delivered';
    }
    await db
      .updateTable('shop_orders')
      .set({ status: 'review', held_until: 0 })
      .where('id', '=', order.id)
      .execute();
    const body = `Chúng tôi đã nhận tiền của đơn hàng ${order.code} nhưng chưa thể giao. Quý khách vui lòng liên hệ ${settings.brand.hotline} để được giao hàng hoặc hoàn tiền.`;
    await tellCustomer(context, order, 'Đơn hàng cần hỗ trợ', body);
    return 'review';
  },
  async failed(payment, { db }) {
    await db.updateTable('shop_orders').set({ held_until: 0 }).where('payment_id', '=', payment.id).execute();
  },
};
