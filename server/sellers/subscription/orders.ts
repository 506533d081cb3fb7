import { sql, type Expression } from 'kysely';
import { LARGEST_PAGE } from '../../../src/contract/page';
import type { PastOrder } from '../../../src/contract/purchase';
import * as calls from '../../../src/contract/purchase';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { getOrderStatus, TRIAL_MONTHS } from '../../../src/contract/subscription-orders';
import { buyerOf } from '../../orders/invoices';
import { statusOf, UNPAID } from '../../orders/order-rules';
import { findOrder, orderStatus } from '../../orders/orders';
import { batched } from '../../platform/database/batched';
import type { Order } from '../../platform/database/schema/orders';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Store } from '../../platform/services';

export const detailsOf = ({ db }: Store, { id }: Order) =>
  db
    .selectFrom('subscription_order_details')
    .selectAll()
    .where('order_id', '=', id)
    .executeTakeFirstOrThrow();

export const subscriptionOrders = (db: Database, customerId: string | Expression<string>) =>
  db
    .selectFrom('orders')
    .innerJoin('subscription_order_details', 'order_id', 'id')
    .select(['id', 'code', 'title', 'months', 'invoice', 'phone', 'email', 'total'])
    .select(['state', 'reason', 'extra_state', 'part_refunded', 'part_owed', 'created_at', 'settled_at'])
    .where('customer_id', '=', customerId)
    .orderBy('serial', 'desc');

const latestOrders = batched((db, customerId) =>
  subscriptionOrders(db, customerId).limit(sql.lit(LARGEST_PAGE)),
);

export const getOrderCode = read(getOrderStatus, async ({ order_id_payment }, call) => {
  const order = await findOrder(call, order_id_payment);
  if (order?.customer_id !== call.customer.id || order.kind !== 'subscription')
    throw refusal('Không tìm thấy đơn hàng.');
  return orderStatus(call, order);
});

/** The token says whose history it is. The `sessionPhone` that pages send is not believed. */
export const orderHistory = read(calls.getHistory, async ({ page, page_size }, { db, customer, now }) => {
  const rows =
    page || page_size
      ? (await pageOf(subscriptionOrders(db, customer.id), { page, page_size: page_size ?? LARGEST_PAGE }))
          .rows
      : await latestOrders(db, customer.id);
  return rows.map((order): PastOrder => {
    const { payment_status, state, extraPayment, reason, partRefunded, partOwed } = statusOf(order, now);
    const buyer = buyerOf(order);
    return {
      orderCode: order.code,
      title: order.months === TRIAL_MONTHS ? `${order.title} (dùng thử)` : order.title,
      months: order.months,
      invoice: buyer && {
        name: buyer.name,
        address: buyer.address,
        taxCode: buyer.tax_code,
        email: buyer.email,
      },
      phone: order.phone,
      mail: order.email,
      dateTime: formatDateTime(order.created_at),
      totalCost: order.total,
      paymentStatus: payment_status,
      state,
      extraPayment,
      reason,
      partRefunded,
      partOwed,
      order_id_payment: order.id,
      paidAt:
        order.settled_at && !UNPAID.includes(order.state) ? formatDateTime(order.settled_at) : undefined,
    };
  });
});
