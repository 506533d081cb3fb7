import { string, type } from 'superstruct';
import type { OrderStatus } from '../../../src/contract/payment';
import type { PastOrder } from '../../../src/contract/purchase';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { refusal } from '../../http/answers';
import { LARGEST_PAGE, pageOf, paging } from '../../http/paging';
import { read, type Call } from '../../http/route';

const ownOrders = ({ db, customer }: Call) =>
  db
    .selectFrom('subscription_orders as orders')
    .innerJoin('payments', 'payments.id', 'orders.payment_id')
    .select(['code', 'title', 'phone', 'email', 'amount', 'status', 'created_at'])
    .where('orders.customer_id', '=', customer.id);

export const getOrderCode = read(
  type({ order_id_payment: string() }),
  async ({ order_id_payment: id }, call: Call): Promise<OrderStatus> => {
    const order = await ownOrders(call).where('payment_id', '=', id).executeTakeFirst();
    if (!order) throw refusal('Không tìm thấy đơn hàng.');
    return { payment_status: order.status, orderCode: order.code, email: order.email };
  },
);

/** The token says whose history it is. The `sessionPhone` that pages send is not believed. */
export const orderHistory = read(type(paging), async ({ page, page_size = LARGEST_PAGE }, call: Call) => {
  const { rows } = await pageOf(ownOrders(call).orderBy('orders.id', 'desc'), { page, page_size });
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
