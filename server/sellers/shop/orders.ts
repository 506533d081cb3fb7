import type { InferResult } from 'kysely';
import type { OrderState } from '../../../src/contract/order-state';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { stepOf } from '../../../src/contract/rules/fulfilment';
import * as calls from '../../../src/contract/shop-orders';
import { slipLink } from '../../features/slip/slips';
import { describeBuyer } from '../../orders/invoices';
import { SOLD, stateOf, statusOf } from '../../orders/order-rules';
import { itemsOf, linesOf, orderStatus, subtotalOf } from '../../orders/orders';
import type { Order } from '../../platform/database/schema/orders';
import type { Recipient } from '../../platform/database/schema/shop';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import type { Store } from '../../platform/services';

/** Orders with the shop's details. */
export const shopOrders = (db: Database) =>
  db.selectFrom('orders').innerJoin('shop_order_details', 'order_id', 'id').selectAll();
export type ShopOrder = InferResult<ReturnType<typeof shopOrders>>[number];

export const withDetails = ({ db }: Store, { id }: Order) =>
  shopOrders(db).where('id', '=', id).executeTakeFirstOrThrow();

export const methodOf = ({ method }: Order) => (method === 'cash' ? 'COD' : 'ONLINE');
export const cashDue = ({ method, total }: Order) => (method === 'cash' ? total : 0);
export const recipientOf = ({ recipient }: ShopOrder) =>
  recipient ? (JSON.parse(recipient) as Recipient) : undefined;

/** Money that was paid in advance is for staff to return, and a parcel that is packed has left the shelf. */
export const isCancellableSale = ({ state, recipient, stage }: ShopOrder) =>
  state === 'CONFIRMED' && recipient !== null && stage === 'confirmed';

export const ownOrders = ({ db, customer }: Call) => shopOrders(db).where('customer_id', '=', customer.id);

/** The four statuses of pages that know no `state`. */
const SHOP_STATUS: Record<OrderState, string> = {
  OPEN: 'UNPAID',
  PROCESSING: 'UNPAID',
  PAID: 'CONFIRMED',
  FAILED: 'CANCELLED',
  EXPIRED: 'CANCELLED',
  REVIEW: 'REVIEW',
  REFUNDING: 'REVIEW',
  REFUNDED: 'CANCELLED',
};

export function pastOrder(
  order: Pick<
    Order,
    | 'code'
    | 'title'
    | 'total'
    | 'state'
    | 'reason'
    | 'extra_state'
    | 'part_refunded'
    | 'part_owed'
    | 'created_at'
  > &
    Partial<Pick<ShopOrder, 'stage'>>,
  now: number,
) {
  const { payment_status, state, ...standing } = statusOf(order, now);
  return {
    id: order.code,
    title: order.title,
    status: state ? SHOP_STATUS[state] : order.state,
    state,
    ...standing,
    created_at: formatDateTime(order.created_at),
    total: order.total,
    fulfilment: stepOf(order.stage) ?? undefined,
  };
}

export async function ownOrder(call: Call, key: string, column: 'code' | 'id' = 'code') {
  const order = await ownOrders(call).where(column, '=', key).executeTakeFirst();
  if (!order) throw refusal('Không tìm thấy đơn hàng.');
  return order;
}

/** What has reached the customer of an order: its gift codes, and the steps of its parcel. */
export const fulfilmentOf = async (db: Database, code: string) => ({
  gifts: await db.selectFrom('gifts').selectAll().where('order_code', '=', code).orderBy('code').execute(),
  steps: await db
    .selectFrom('fulfilment_steps')
    .selectAll()
    .where('order_code', '=', code)
    .orderBy('id')
    .execute(),
});

export const getOrder = read(calls.getOrder, async ({ order_code: code }, call): Promise<calls.Order> => {
  const { db, now } = call;
  const order = await ownOrder(call, code);
  const items = itemsOf(await linesOf(call, order));
  const { shipping_fee, discount, account, note, tracking_code } = order;
  const { name: company, ...buyer } = describeBuyer(order);
  const { gifts, steps } = await fulfilmentOf(db, code);
  return {
    ...pastOrder(order, now),
    ...{ subtotal: subtotalOf(order), shipping_fee, discount, account, note, items },
    payment_method: methodOf(order),
    recipient: recipientOf(order),
    invoice: order.invoice ? { company, ...buyer } : undefined,
    gifts: gifts.map((gift) => ({
      gift_code: gift.code,
      title: gift.title,
      activated: gift.activated_at !== null,
    })),
    steps: steps.map(({ step, created_at }) => ({ step, at: formatDateTime(created_at) })),
    tracking_code: tracking_code ?? '',
    slip_url: SOLD.includes(order.state) && order.recipient ? await slipLink(call, code) : '',
    cancellable: isCancellableSale(order),
    cart:
      stateOf(order, now) === 'OPEN'
        ? {
            merchant_id: order.merchant_id,
            order_id: order.cart_id,
            items: items.map(({ id, quantity }) => ({ product_id: id, quantity })),
          }
        : undefined,
  };
});

/** An order is found by its id or by its code. */
export const getOrderCode = read(calls.getOrderStatus, async ({ order_id_payment: key }, call) =>
  orderStatus(call, await ownOrder(call, key, key.startsWith('DH') ? 'code' : 'id')),
);
