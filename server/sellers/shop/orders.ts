import { sql, type InferResult } from 'kysely';
import type { OrderState } from '../../../src/contract/order-state';
import type { OrderStatus } from '../../../src/contract/payment';
import { formatDateTime } from '../../../src/contract/rules/dates';
import type { CompanyInvoice, Order } from '../../../src/contract/shop-orders';
import * as calls from '../../../src/contract/shop-orders';
import { refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { standingOf, wasAbandoned } from '../../orders/payments';
import type { Context } from '../../platform/services';
import { slipLink } from '../../features/slip/slips';
import type { OrderRow, Recipient } from './tables';

const NOT_FOUND = 'Không tìm thấy đơn hàng.';

/** Spelt as in the partial index. `is null` leads SQLite to the column's unique index, and through every such order. */
export const NOT_PREPAID = sql<boolean>`coalesce(payment_id, '') = ''`;

export const linesOf = ({ db }: Context, orderCode: string) =>
  db
    .selectFrom('shop_order_lines')
    .select(['product_id as id', 'name', 'price', 'quantity'])
    .where('order_code', '=', orderCode)
    .orderBy('shop_order_lines.id')
    .execute();
export type Line = Awaited<ReturnType<typeof linesOf>>[number];

export const methodOf = ({ payment_id, total }: OrderRow) => (payment_id || !total ? 'ONLINE' : 'COD');
export const recipientOf = ({ recipient }: OrderRow) =>
  recipient ? (JSON.parse(recipient) as Recipient) : undefined;

/** Whether a parcel is known to be still on the shelf, which is as long as its customer may cancel it. */
export const awaitsPacking = ({ status, recipient, fulfilment, predates_steps }: OrderRow) =>
  status === 'confirmed' && recipient !== null && !fulfilment && !predates_steps;

export const ownOrders = ({ db, customer }: Call) =>
  db
    .selectFrom('shop_orders as orders')
    .innerJoin('merchants', 'merchants.id', 'orders.merchant_id')
    .leftJoin('payments', 'payments.id', 'orders.payment_id')
    .selectAll('orders')
    .select(['payments.status as paid', 'state', 'closed', 'extra_state'])
    .select('merchants.name as title')
    .where('orders.customer_id', '=', customer.id);

type OwnOrder = InferResult<ReturnType<typeof ownOrders>>[number];

/** The four statuses of pages that know no `state`. */
export const SHOP_STATUS: Record<OrderState, string> = {
  OPEN: 'UNPAID',
  PROCESSING: 'UNPAID',
  PAID: 'CONFIRMED',
  FAILED: 'CANCELLED',
  EXPIRED: 'CANCELLED',
  REVIEW: 'REVIEW',
  REFUNDING: 'REVIEW',
  REFUNDED: 'CANCELLED',
};

/** Undefined where nothing is paid in advance. */
const paymentOf = ({ paid, state, ...order }: OwnOrder, now: number) =>
  paid && state ? standingOf({ ...order, status: paid, state }, now) : undefined;

export function pastOrder(order: OwnOrder, now: number) {
  const { state, extraPayment } = paymentOf(order, now) ?? {};
  return {
    id: order.code,
    title: order.title,
    status: state ? SHOP_STATUS[state] : order.status.toUpperCase(),
    state,
    extraPayment,
    created_at: formatDateTime(order.created_at),
    total: order.total,
    fulfilment: order.fulfilment ?? undefined,
  };
}

export async function ownOrder(call: Call, code: string) {
  const order = await ownOrders(call).where('code', '=', code).executeTakeFirst();
  if (!order) throw refusal(NOT_FOUND);
  return order;
}

export const awaitsPayment = (order: OwnOrder, now: number) => paymentOf(order, now)?.state === 'OPEN';

/** Money that was paid in advance is for staff to return, so only an order without any is the customer's to cancel. */
export const isCancellableSale = (order: OrderRow) => !order.payment_id && awaitsPacking(order);

export const getOrder = read(calls.getOrder, async ({ order_code }, call): Promise<Order> => {
  const order = await ownOrder(call, order_code);
  const items = await linesOf(call, order.code);
  const { code, subtotal, shipping_fee, discount, account, note } = order;
  const gifts = await call.db
    .selectFrom('gifts')
    .selectAll()
    .where('order_code', '=', code)
    .orderBy('code')
    .execute();
  const steps = await call.db
    .selectFrom('fulfilment_steps')
    .selectAll()
    .where('order_code', '=', code)
    .orderBy('id')
    .execute();
  return {
    ...pastOrder(order, call.now),
    ...{ subtotal, shipping_fee, discount, account, note },
    payment_method: methodOf(order),
    items,
    recipient: recipientOf(order),
    invoice: order.invoice ? (JSON.parse(order.invoice) as CompanyInvoice) : undefined,
    gifts: gifts.map((gift) => ({
      gift_code: gift.code,
      title: gift.title,
      activated: gift.activated_at !== null,
    })),
    steps: steps.map(({ step, created_at }) => ({ step, at: formatDateTime(created_at) })),
    tracking_code: order.tracking_code ?? '',
    slip_url: order.status === 'confirmed' && order.recipient ? await slipLink(call, code) : '',
    cancellable: isCancellableSale(order),
    cart: awaitsPayment(order, call.now)
      ? {
          merchant_id: order.merchant_id,
          order_id: order.cart_id,
          items: items.map(({ id, quantity }) => ({ product_id: id, quantity })),
        }
      : undefined,
  };
});

export const getOrderCode = read(
  calls.getOrderStatus,
  async ({ order_id_payment: id }, call): Promise<OrderStatus> => {
    const order = await ownOrders(call)
      .where((eb) => eb('payment_id', '=', id).or('code', '=', id))
      .executeTakeFirst();
    if (!order) throw refusal(NOT_FOUND);
    const standing = paymentOf(order, call.now);
    const abandoned = await wasAbandoned(call, id, standing?.state);
    return { payment_status: 'SUCCESS', ...standing, abandoned, orderCode: order.code, email: '' };
  },
);
