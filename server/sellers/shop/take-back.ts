import { lock } from '../../platform/database/dialect';
import type { Context } from '../../platform/services';
import { reverseReferral } from '../../features/commission/referrals';
import { lockSupply } from './holds';
import { linesOf } from './orders';
import { endFulfilment } from './steps';
import type { OrderRow } from './tables';

/** Its event names them all, so that the operator's systems can withdraw what an activated one gave. */
async function withdrawGifts({ db }: Context, orderCode: string) {
  const gifts = db.selectFrom('gifts').select('code').where('order_code', '=', orderCode).orderBy('code');
  for (const { code } of await gifts.execute()) await lock(db, `gift ${code}`);
  await db.deleteFrom('gifts').where('order_code', '=', orderCode).execute();
}

/**
 * Undoes a confirmed order, once: its stock and discount codes come free, and its gift codes, slip and commission go.
 * Hold the customer's lock. Its money is not touched.
 */
export async function takeBackOrder(order: OrderRow, context: Context): Promise<void> {
  const { db } = context;
  await lockSupply(context, order.merchant_id, order);
  const undone = await db
    .updateTable('shop_orders')
    .set({ status: 'cancelled' })
    .where((where) => where.and({ id: order.id, status: 'confirmed' }))
    .returning('id')
    .executeTakeFirst();
  if (!undone) return;
  for (const { id, quantity } of await linesOf(context, order.code)) {
    await db
      .updateTable('products')
      .set((eb) => ({ stock: eb('stock', '+', quantity) }))
      .where('id', '=', id)
      .execute();
  }
  await reverseReferral(context, order.code);
  await endFulfilment(context, order);
  await withdrawGifts(context, order.code);
  await db.deleteFrom('slips').where('order_id', '=', order.code).execute();
}
