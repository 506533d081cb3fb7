// An unpaid order keeps its stock and codes from everybody else for a while. Nothing sweeps: a hold simply lapses.
import { sql } from 'kysely';
import { lock } from '../../platform/database/dialect';
import type { OrderLine } from '../../platform/database/schema/orders';
import type { Database } from '../../platform/database/tables';
import type { Context } from '../../platform/services';
import type { Codes } from '../../platform/database/schema/shop';

export const subjectOf = (cartId: string) => `cart ${cartId}`;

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
  db
    .selectFrom('orders')
    // The first condition names the partial index `orders_holding`.
    .where('held_until', '>', sql.lit(0))
    .where('held_until', '>', now)
    .where('subject', '!=', subjectOf(exceptCart));

/** Units by product. To a customer who is shopping, their own holds are theirs to buy. */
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
    // Not a join, which SQLite would start from every line ever ordered.
    .where(
      'order_id',
      'in',
      holding(context, exceptCart).where('customer_id', '!=', exceptCustomer).select('id'),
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
