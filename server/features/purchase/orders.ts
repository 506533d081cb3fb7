import { sql, type Expression } from 'kysely';
import { string, type } from 'superstruct';
import type { OrderStatus } from '../../../src/contract/payment';
import type { PastOrder } from '../../../src/contract/purchase';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { batched } from '../../database/batched';
import type { Database } from '../../database/tables';
import { refusal } from '../../http/answers';
import { LARGEST_PAGE, pageOf, paging } from '../../http/paging';
import { read, type Call } from '../../http/route';

const ownOrders = (db: Database, customerId: string | Expression<string>) =>
  db
    .selectFrom('subscription_orders as orders')
    .innerJoin('payments', (join) =>
      // The owner is named again, so that the payment is found in the owner's part of `payments_history`.
      join
        .onRef('payments.id', '=', 'orders.payment_id')
        .onRef('payments.customer_id', '=', 'orders.customer_id'),
    )
    .select(['code', 'title', 'phone', 'email', 'amount', 'status', 'created_at'])
    .where('orders.customer_id', '=', customerId);

export const subscriptionOrders = (db: Database, customerId: string | Expression<string>) =>
  ownOrders(db, customerId).orderBy('orders.id', 'desc');
const latestOrders = batched((db, customerId) =>
  subscriptionOrders(db, customerId).limit(sql.lit(LARGEST_PAGE)),
);

export const getOrderCode = read(
  type({ order_id_payment: string() }),
  async ({ order_id_payment: id }, call: Call): Promise<OrderStatus> => {
    const order = await ownOrders(call.db, call.customer.id).where('payment_id', '=', id).executeTakeFirst();
    if (!order) throw refusal('Không tìm thấy đơn hàng.');
    return { payment_status: order.status, orderCode: order.code, email: order.email };
  },
);

/** The token says whose history it is. The `sessionPhone` that pages send is not believed. */
export const orderHistory = read(type(paging), async ({ page, page_size }, { db, customer }: Call) => {
  const rows =
    page || page_size
      ? (await pageOf(subscriptionOrders(db, customer.id), { page, page_size: page_size ?? LARGEST_PAGE }))
          .rows
      : await latestOrders(db, customer.id);
  return rows.map((order): PastOrder => ({
    orderCode: order.code,
    title: order.title,
    phone: order.phone,
    mail: order.email,
    dateTime: formatDateTime(order.created_at),
    totalCost: order.amount,
    paymentStatus: order.status,
  }));
});
