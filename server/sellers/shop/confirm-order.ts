import { formatDateTime } from '../../../src/contract/rules/dates';
import { randomCode } from '../../platform/codes';
import type { Context } from '../../platform/services';
import { creditReferrer } from '../../features/commission/referrals';
import { announceConfirmedOrder } from './events';
import { storeSlip } from '../../features/slip/slips';
import { releaseCart } from './holds';
import { linesOf, methodOf, recipientOf, type Line } from './orders';
import { merchantOf } from './pricing';
import type { OrderRow } from './tables';

async function issueSlip(order: OrderRow, lines: Line[], context: Context) {
  const recipient = recipientOf(order);
  if (!recipient) return;
  await storeSlip(context, {
    order_id: order.code,
    t_create: formatDateTime(order.created_at),
    sortCode: '',
    billCode: order.code,
    list_of_products: lines.map(({ id, name, quantity }) => ({ sku: id, product_name: name, quantity })),
    list_of_gifts: [],
    total_number_of_products: lines.reduce((sum, { quantity }) => sum + quantity, 0),
    note: order.note,
    fullname: recipient.fullname,
    phone: recipient.phone,
    order_address: recipient.address,
    total_amount_finish: order.total,
    transport_fee: order.shipping_fee,
    total_deposit: order.payment_id ? order.total : undefined,
    cod_money: order.payment_id ? 0 : order.total,
    payment_method: methodOf(order),
    warning: '',
  });
}

async function issueGifts(order: OrderRow, lines: Line[], { db }: Context) {
  for (const { name, quantity } of lines) {
    const gift = () => ({ code: randomCode('TV'), title: name, order_code: order.code });
    await db
      .insertInto('gifts')
      .values(Array.from({ length: quantity }, gift))
      .execute();
  }
}

export async function creditCommission(order: OrderRow, context: Context) {
  if (!order.referrer_id) return;
  await creditReferrer(context, {
    referrerId: order.referrer_id,
    buyerId: order.customer_id,
    orderCode: order.code,
    total: order.subtotal - order.discount,
  });
}

/** Makes the sale final. The caller holds `lockSupply`, and has seen that the stock and the codes are there. */
export async function confirmOrder(order: OrderRow, context: Context) {
  const { db } = context;
  const lines = await linesOf(context, order.code);
  for (const { id, quantity } of lines) {
    await db
      .updateTable('products')
      .set((eb) => ({ stock: eb('stock', '-', quantity) }))
      .where('id', '=', id)
      .execute();
  }
  await db.updateTable('shop_orders').set({ status: 'confirmed' }).where('id', '=', order.id).execute();
  await releaseCart(context, order.cart_id);
  await db.deleteFrom('carts').where('id', '=', order.cart_id).execute();

  await issueSlip(order, lines, context);
  if ((await merchantOf(context, order.merchant_id)).kind === 'tv') await issueGifts(order, lines, context);
  const awaitsCash = context.config.commissionOnDelivery && methodOf(order) === 'COD';
  if (!awaitsCash) await creditCommission(order, context);
  await announceConfirmedOrder(context, order);
}
