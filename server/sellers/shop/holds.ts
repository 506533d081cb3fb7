// The stock that unpaid orders hold, and the locks under which it changes.
import { lockCodes } from '../../features/promotions/uses';
import { holding } from '../../orders/holds';
import { lock } from '../../platform/database/dialect';
import type { OrderLine } from '../../platform/database/schema/orders';
import type { Database } from '../../platform/database/tables';
import type { Context } from '../../platform/services';
import type { Codes } from '../../platform/database/schema/offers';

export const subjectOf = (cartId: string) => `cart ${cartId}`;

/** Whoever changes a merchant's stock holds this. */
export const lockMerchant = (db: Database, merchantId: string) => lock(db, `merchant ${merchantId}`);

/** Take this, after the customer's lock, before judging stock or codes for an order. */
export async function lockSupply(context: Context, merchantId: string, codes: Codes) {
  await lockMerchant(context.db, merchantId);
  await lockCodes(context, codes);
}

/**
 * The units that unpaid orders hold, by product. A shopper's own orders are left out, since they can buy those units.
 */
export async function heldUnits(
  context: Context,
  productIds: string[],
  exceptCart: string,
  exceptCustomer = '',
) {
  if (!productIds.length) return new Map<string, number>();
  const rows = await context.db
    .selectFrom('order_lines')
    .select(({ fn }) => ['sku', fn.sum<number | string>('quantity').as('units')])
    // This is a subquery because with a join SQLite would start by scanning every line ever ordered.
    .where(
      'order_id',
      'in',
      holding(context, subjectOf(exceptCart)).where('customer_id', '!=', exceptCustomer).select('id'),
    )
    .where('sku', 'in', productIds)
    .groupBy('sku')
    .execute();
  return new Map(rows.map((row) => [row.sku, Number(row.units)]));
}

/** It needs `lockSupply`. */
export async function changeStock({ db }: Context, lines: OrderLine[], sign: '+' | '-') {
  for (const { sku, quantity } of lines) {
    await db
      .updateTable('products')
      .set((eb) => ({ stock: eb('stock', sign, quantity) }))
      .where('id', '=', sku)
      .execute();
  }
}
