import { sql, type Expression } from 'kysely';
import { LARGEST_PAGE } from '../../../src/contract/page';
import type { OrderStatus } from '../../../src/contract/payment';
import type { PastOrder } from '../../../src/contract/purchase';
import * as calls from '../../../src/contract/purchase';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { getOrderStatus } from '../../../src/contract/subscription-orders';
import { batched } from '../../platform/database/batched';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { STANDING, standingOf, wasAbandoned } from '../../orders/payments';
import { invoiceOf } from './invoices';

const ownOrders = (db: Database, customerId: string | Expression<string>) =>
  db
    .selectFrom('subscription_orders as orders')
    .innerJoin('payments', (join) =>
      // The owner is named again, so that the payment is found in the owner's part of `payments_history`.
      join
        .onRef('payments.id', '=', 'orders.payment_id')
        .onRef('payments.customer_id', '=', 'orders.customer_id'),
    )
    .select([
      'code',
      'title',
      'months',
      'invoice',
      'phone',
      'email',
      'payment_id',
      'amount',
      'settled_at',
      ...STANDING,
    ])
    .where('orders.customer_id', '=', customerId);

export const subscriptionOrders = (db: Database, customerId: string | Expression<string>) =>
  ownOrders(db, customerId).orderBy('orders.id', 'desc');
const latestOrders = batched((db, customerId) =>
  subscriptionOrders(db, customerId).limit(sql.lit(LARGEST_PAGE)),
);

export const getOrderCode = read(
  getOrderStatus,
  async ({ order_id_payment: id }, call: Call): Promise<OrderStatus> => {
    const order = await ownOrders(call.db, call.customer.id).where('payment_id', '=', id).executeTakeFirst();
    if (!order) throw refusal('Không tìm thấy đơn hàng.');
    const standing = standingOf(order, call.now);
    const abandoned = await wasAbandoned(call, id, standing.state);
    return { ...standing, abandoned, orderCode: order.code, email: order.email };
  },
);

/** The token says whose history it is. The `sessionPhone` that pages send is not believed. */
export const orderHistory = read(calls.getHistory, async ({ page, page_size }, { db, customer, now }) => {
  const rows =
    page || page_size
      ? (await pageOf(subscriptionOrders(db, customer.id), { page, page_size: page_size ?? LARGEST_PAGE }))
          .rows
      : await latestOrders(db, customer.id);
  return rows.map((order): PastOrder => {
    const { payment_status, state, extraPayment } = standingOf(order, now);
    const invoice = invoiceOf(order);
    return {
      orderCode: order.code,
      title: order.title,
      months: order.months,
      invoice: invoice && {
        name: invoice.fullname,
        address: invoice.address,
        taxCode: invoice.tax_code,
        email: invoice.email,
      },
      phone: order.phone,
      mail: order.email,
      dateTime: formatDateTime(order.created_at),
      totalCost: order.amount,
      paymentStatus: payment_status,
      state,
      extraPayment,
      order_id_payment: order.payment_id,
      paidAt: order.status === 'SUCCESS' && order.settled_at ? formatDateTime(order.settled_at) : undefined,
    };
  });
});
