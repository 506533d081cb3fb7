// What the customer and the operator's systems are told about money that is not kept.
import { contactOf } from '../../src/contract/rules/contact';
import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import type { Charge, Order, Refund } from '../platform/database/schema/orders';
import { addNotification, notifyAndMail } from '../platform/inbox/notify';
import { emit } from '../platform/outbox/queue';
import type { Context } from '../platform/services';

/** Tells of a charge that was not delivered. */
export async function notifyCustomer(context: Context, order: Order, charge: Charge, isReturning: boolean) {
  const received = `Chúng tôi đã nhận ${formatMoney(charge.amount)} cho đơn hàng ${order.code}`;
  const why =
    charge.outcome === 'paid_twice'
      ? 'đơn hàng này đã được thanh toán trước đó'
      : charge.outcome === 'wrong_amount'
        ? 'số tiền không khớp với đơn hàng'
        : 'đơn hàng này không còn thực hiện được';
  const next = isReturning
    ? 'Khoản tiền này đang được hoàn lại cho Quý khách.'
    : `Quý khách vui lòng liên hệ ${contactOf(context.settings.brand)} để được hỗ trợ hoặc hoàn tiền.`;
  await addNotification(context, order.customer_id, {
    title: isReturning ? 'Đang hoàn tiền' : 'Đơn hàng cần hỗ trợ',
    body: `${received}, nhưng ${why}. ${next}`,
    route: context.sellers[order.kind].routeOf(order, context.settings),
  });
}

/** Call it when the money has gone back, and not before. Money that had no order has no customer to be told. */
export async function announceRefund(context: Context, order: Order | undefined, refund: Refund) {
  const { order_id, transaction_id, gateway, amount } = refund;
  await emit(context, 'refund.completed', order ? context.sellers[order.kind].streamOf(order) : order_id, {
    ...{ order_code: order?.code ?? '', customer_id: order?.customer_id ?? '', phone: order?.phone ?? '' },
    ...{ transaction_id, gateway, amount },
  });
  if (!order) return;
  await notifyAndMail(context, {
    customerId: order.customer_id,
    email: order.email,
    orderCode: order.code,
    title: 'Đã hoàn tiền',
    body: `Chúng tôi đã hoàn ${formatMoney(amount)} của đơn hàng ${order.code}. Thời gian tiền về tài khoản tùy theo ngân hàng hoặc ví của Quý khách.`,
    route: context.sellers[order.kind].routeOf(order, context.settings),
    facts: [
      ['Mã đơn hàng', order.code],
      ['Mã giao dịch', transaction_id],
      ['Thời gian hoàn', formatDateTime(context.now)],
      ['Số tiền hoàn', formatMoney(amount)],
    ],
  });
}
