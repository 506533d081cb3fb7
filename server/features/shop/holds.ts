// An unpaid order keeps its stock and codes from everybody else for a while. Nothing sweeps: a hold simply lapses.
import { HOUR } from '../../clock';
import { isPostgres, lock } from '../../database/dialect';
import type { Context } from '../../services';
import type { Codes } from './tables';

export const HOLD_MS = HOUR;

/** Take this, after the customer's lock, before judging stock or codes for an order. */
export async function lockSupply({ db }: Context, merchantId: string, codes: Codes) {
  await lock(db, `merchant ${merchantId}`);
  // An import writes this row before the merchant's products, so it runs wholly before or after the order.
  if (isPostgres(db))
    await db.selectFrom('merchants').select('id').where('id', '=', merchantId).forShare().execute();
  for (const code of [codes.promotion_code, codes.voucher_code].filter(Boolean).sort()) {
    await lock(db, `promotion ${code}`);
  }
}

/** Units by product. A cart's own earlier order is left out, since its next one takes that place. */
export async function heldUnits({ db, now }: Context, productIds: string[], exceptCart = '') {
  if (!productIds.length) return new Map<string, number>();
  const rows = await db
    .selectFrom('shop_orders as orders')
    .innerJoin('shop_order_lines as lines', 'lines.order_code', 'orders.code')
    .select(({ fn }) => ['product_id', fn.sum<number | string>('quantity').as('units')])
    .where('held_until', '>', now)
    .where('cart_id', '!=', exceptCart)
    .where('product_id', 'in', productIds)
    .groupBy('product_id')
    .execute();
  return new Map(rows.map((row) => [row.product_id, Number(row.units)]));
}

export async function releaseCart({ db }: Context, cartId: string) {
  await db.updateTable('shop_orders').set({ held_until: 0 }).where('cart_id', '=', cartId).execute();
}
