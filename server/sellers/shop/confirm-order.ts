import { formatDateTime } from '../../../src/contract/rules/dates';
import { randomCode } from '../../platform/codes';
import type { Context } from '../../platform/services';
import { creditReferrer } from '../../features/commission/referrals';
import { hasSpentCode } from '../../features/promotions/uses';
import { announceConfirmedOrder } from './events';
import { storeSlip } from '../../features/slip/slips';
import { linesOf, subtotalOf } from '../../orders/orders';
import type { Obstacle, OrderLine } from '../../platform/database/schema/orders';
import { changeStock, heldUnits, lockSupply } from './holds';
import { cashDue, methodOf, recipientOf, type ShopOrder } from './orders';
import { merchantOf } from './pricing';

export async function issueSlip(order: ShopOrder, lines: OrderLine[], context: Context) {
  const recipient = recipientOf(order);
  if (!recipient) return;
  // After a partial refund the lines are fewer, and only a share of the order's discount belongs to them.
  const subtotal = lines.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
  await storeSlip(context, {
    order_id: order.code,
    t_create: formatDateTime(order.created_at),
    sortCode: '',
    billCode: order.code,
    list_of_products: lines.map(({ sku, name, quantity }) => ({ sku, product_name: name, quantity })),
    list_of_gifts: [],
    total_number_of_products: lines.reduce((sum, { quantity }) => sum + quantity, 0),
    note: order.note,
    fullname: recipient.fullname,
    phone: recipient.phone,
    order_address: recipient.address,
    total_amount_finish: order.total,
    transport_fee: order.shipping_fee,
    discount: subtotal + order.shipping_fee - order.total,
    total_deposit: order.method === 'online' ? order.total : undefined,
    cod_money: cashDue(order),
    payment_method: methodOf(order),
    warning: '',
  });
}

async function issueGifts(order: ShopOrder, lines: OrderLine[], { db }: Context) {
  for (const { name, quantity } of lines) {
    const gift = () => ({ code: randomCode('TV'), title: name, order_code: order.code });
    await db
      .insertInto('gifts')
      .values(Array.from({ length: quantity }, gift))
      .execute();
  }
}

export async function creditCommission(order: ShopOrder, context: Context) {
  if (!order.referrer_id) return;
  await creditReferrer(context, {
    referrerId: order.referrer_id,
    buyerId: order.customer_id,
    orderCode: order.code,
    total: subtotalOf(order) - order.discount,
  });
}

/** Its hold may have lapsed, so everything is judged again. Prices and expiry dates stay as they were agreed. */
export async function obstacleTo(
  order: ShopOrder,
  lines: OrderLine[],
  context: Context,
): Promise<Obstacle | undefined> {
  const ids = lines.map(({ sku }) => sku);
  const held = await heldUnits(context, ids, order.cart_id);
  const products = await context.db
    .selectFrom('products')
    .select(['id', 'stock'])
    .where('id', 'in', ids)
    .execute();
  for (const { sku, quantity } of lines) {
    const stock = products.find((product) => product.id === sku)?.stock ?? Infinity;
    if (stock - (held.get(sku) ?? 0) < quantity) return 'sold_out';
  }
  return (await hasSpentCode(context, order)) ? 'code_spent' : undefined;
}

/** Takes the stock, closes the cart, and issues whatever the order needs. A cash order's commission waits for its cash. */
export async function confirmOrder(order: ShopOrder, context: Context): Promise<Obstacle | undefined> {
  const { db, now } = context;
  await lockSupply(context, order.merchant_id, order);
  const lines = await linesOf(context, order);
  const obstacle = await obstacleTo(order, lines, context);
  if (obstacle) return obstacle;

  await changeStock(context, lines, '-');
  await db
    .updateTable('shop_order_details')
    .set({ stage: 'confirmed', confirmed_at: now })
    .where('order_id', '=', order.id)
    .execute();
  await db.deleteFrom('carts').where('id', '=', order.cart_id).execute();
  await issueSlip(order, lines, context);
  if ((await merchantOf(context, order.merchant_id)).kind === 'tv') await issueGifts(order, lines, context);
  if (order.method !== 'cash') await creditCommission(order, context);
  await announceConfirmedOrder(context, order);
  return undefined;
}
