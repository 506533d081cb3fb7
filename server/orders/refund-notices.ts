import { fillPath } from '../../src/contract/route-paths';
import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import { emit, phoneStream } from '../platform/outbox/queue';
import type { Context } from '../platform/services';
import { notifyAndMail } from '../platform/inbox/notify';
import { shopOrderRoute } from '../sellers/shop/events';

export async function orderPaidBy(paymentId: string, context: Context) {
  const { db, settings } = context;
  const subscription = await db
    .selectFrom('subscription_orders')
    .select(['code', 'customer_id', 'phone', 'email'])
    .where('payment_id', '=', paymentId)
    .executeTakeFirst();
  if (subscription) {
    return {
      ...subscription,
      stream: phoneStream(subscription.phone),
      route: fillPath('{buy}/history', settings.names),
    };
  }
  const shop = await db
    .selectFrom('shop_orders as orders')
    .innerJoin('customers', 'customers.id', 'orders.customer_id')
    .select(['code', 'customer_id', 'phone', 'email'])
    .where('payment_id', '=', paymentId)
    .executeTakeFirst();
  return shop && { ...shop, stream: shop.code, route: shopOrderRoute(shop.code, context) };
}

interface Refunded {
  paymentId: string;
  transactionId: string;
  gateway: string;
  amount: number;
}

/** Call it when the money has gone back, and not before. Money that had no order has nobody to be told. */
export async function announceRefund(context: Context, refund: Refunded): Promise<void> {
  const { paymentId, transactionId, gateway, amount } = refund;
  const order = await orderPaidBy(paymentId, context);
  await emit(context, 'refund.completed', order?.stream ?? paymentId, {
    order_code: order?.code ?? '',
    customer_id: order?.customer_id ?? '',
    phone: order?.phone ?? '',
    transaction_id: transactionId,
    gateway,
    amount,
  });
  if (!order) return;
  await notifyAndMail(context, {
    customerId: order.customer_id,
    email: order.email,
    orderCode: order.code,
    title: 'Đã hoàn tiền',
    body: `Chúng tôi đã hoàn ${formatMoney(amount)} của đơn hàng ${order.code}. Thời gian tiền về tài khoản tùy theo ngân hàng hoặc ví của Quý khách.`,
    route: order.route,
    facts: [
      ['Mã đơn hàng', order.code],
      ['Mã giao dịch', transactionId],
      ['Thời gian hoàn', formatDateTime(context.now)],
      ['Số tiền hoàn', formatMoney(amount)],
    ],
  });
}
