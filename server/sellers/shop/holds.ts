// An unpaid order keeps its stock and codes from everybody else for a while. Nothing sweeps: a hold simply lapses.
import { HOUR } from '../../platform/clock';
import { lock } from '../../platform/database/dialect';
import type { Database } from '../../platform/database/tables';
import type { Context } from '../../platform/services';
import type { Codes } from './tables';

export const HOLD_MS = HOUR;

/** Whoever changes a merchant's stock holds this. */
export const lockMerchant = (db: Database, merchantId: string) => lock(db, `merchant ${merchantId}`);

/** Take this, after the customer's lock, before judging stock or codes for an order. */
export async function lockSupply({ db }: Context, merchantId: string, codes: Codes) {
  await lockMerchant(db, merchantId);
  for (const code of [codes.promotion_code, codes.voucher_code].filter(Boolean).sort()) {
    await lock(db, `promotion ${code}`);
  }
}

/** The orders that hold something. A cart's own earlier order is left out, since its next one takes that place. */
export const holding = ({ db, now }: Context, exceptCart: string) =>
  db.selectFrom('shop_orders').where('held_until', '>', now).where('cart_id', '!=', exceptCart);

/** Units by product. To a customer who is shopping, their own holds are theirs to buy. */
export async function heldUnits(
  context: Context,
  productIds: string[],
  exceptCart: string,
  exceptCustomer = '',
) {
  if (!productIds.length) return new Map<string, number>();
  const rows = await context.db
    .selectFrom('shop_order_lines')
    .select(({ fn }) => ['product_id', fn.sum<number | string>('quantity').as('units')])
    // Not a join, which SQLite would start from every line ever ordered.
    .where(
      'order_code',
      'in',
      holding(context, exceptCart).where('customer_id', '!=', exceptCustomer).select('code'),
    )
    .where('product_id', 'in', productIds)
    .groupBy('product_id')
    .execute();
  return new Map(rows.map((row) => [row.product_id, Number(row.units)]));
}

export async function releaseCart({ db }: Context, cartId: string) {
  await db.updateTable('shop_orders').set({ held_until: 0 }).where('cart_id', '=', cartId).execute();
}
