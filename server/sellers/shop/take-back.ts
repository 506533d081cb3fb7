import { stepOf, stepsAfter } from '../../../src/contract/rules/fulfilment';
import { reverseReferral } from '../../features/commission/referrals';
import { linesOf } from '../../orders/orders';
import { lock } from '../../platform/database/dialect';
import type { Context } from '../../platform/services';
import { recordStep } from './fulfilment';
import { changeStock, lockSupply } from './holds';
import type { ShopOrder } from './orders';

async function withdrawGifts({ db }: Context, orderCode: string) {
  const gifts = db.selectFrom('gifts').select('code').where('order_code', '=', orderCode).orderBy('code');
  for (const { code } of await gifts.execute()) await lock(db, `gift ${code}`);
  await db.deleteFrom('gifts').where('order_code', '=', orderCode).execute();
}

/** Its stock and discount codes come free, and its gift codes, slip and commission go. */
export async function takeBackOrder(order: ShopOrder, context: Context): Promise<void> {
  await lockSupply(context, order.merchant_id, order);
  await changeStock(context, await linesOf(context, order), '+');
  await reverseReferral(context, order.code);
  // The step's event names the gift codes, so that the operator's systems can withdraw what an activated one gave.
  const hasLeft = stepsAfter(stepOf(order.stage), true).includes('returned');
  await recordStep(context, order, hasLeft ? 'returned' : 'cancelled');
  await withdrawGifts(context, order.code);
  await context.db.deleteFrom('slips').where('order_id', '=', order.code).execute();
}
