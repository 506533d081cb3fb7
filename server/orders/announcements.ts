// What the customer and the operator's systems are told about money that is not kept.
import { CAUSE_CLAUSES } from '../../src/contract/rules/causes';
import { contactOf } from '../../src/contract/rules/contact';
import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import type { Charge, Order, Refund } from '../platform/database/schema/orders';
import { addNotification, notifyAndMail } from '../platform/inbox/notify';
import { emit } from '../platform/outbox/queue';
import type { Context } from '../platform/services';

/** Tells the customer that their money came, but that the order was not delivered. */
export async function notifyCustomer(context: Context, order: Order, charge: Charge, isReturning: boolean) {
  const received = `Chúng tôi đã nhận ${formatMoney(charge.amount)} cho đơn hàng ${order.code}`;
  const why =
    charge.outcome === 'paid_twice'
      ? 'đơn hàng này đã được thanh toán trước đó'
      : charge.outcome === 'wrong_amount'
        ? 'số tiền không khớp với đơn hàng'
        : (CAUSE_CLAUSES.get(order.reason ?? '') ?? 'đơn hàng này không còn thực hiện được');
  const next = isReturning
    ? 'Khoản tiền này đang được hoàn lại cho Quý khách.'
    : `Quý khách vui lòng liên hệ ${contactOf(context.settings.brand)} để được hỗ trợ hoặc hoàn tiền.`;
  await addNotification(context, order.customer_id, {
    title: isReturning ? 'Đang hoàn tiền' : 'Đơn hàng cần hỗ trợ',
    body: `${received}, nhưng ${why}. ${next}`,
    route: context.sellers[order.kind].routeOf(order, context.settings),
  });
}

/** Tells the customer that a refund has failed, since they may have been told that it was on its way. */
export async function announceFailedRefund(context: Context, order: Order, { amount }: Refund) {
  await addNotification(context, order.customer_id, {
    title: 'Chưa hoàn được tiền',
    body: `Khoản ${formatMoney(amount)} của đơn hàng ${order.code} chưa hoàn được qua cổng thanh toán, và đã được chuyển cho nhân viên xử lý. Cần hỗ trợ, Quý khách vui lòng liên hệ ${contactOf(context.settings.brand)}.`,
    route: context.sellers[order.kind].routeOf(order, context.settings),
  });
}

/** Call it when the money has gone back, and not before. Money that had no order has no customer to be told. */
export async function announceRefund(context: Context, order: Order | undefined, refund: Refund) {
  const { id: refund_id, order_id, transaction_id, gateway, amount } = refund;
  await emit(context, 'refund.completed', order ? context.sellers[order.kind].streamOf(order) : order_id, {
    ...{ order_code: order?.code ?? '', customer_id: order?.customer_id ?? '', phone: order?.phone ?? '' },
    ...{ refund_id, transaction_id, gateway, amount },
  });
  if (!order) return;
  const how =
    gateway === 'cash'
      ? ' bằng tiền mặt.'
      : '. Thời gian tiền về tài khoản tùy theo ngân hàng hoặc ví của Quý khách.';
  await notifyAndMail(context, {
    customerId: order.customer_id,
    email: order.email,
    orderCode: order.code,
    title: 'Đã hoàn tiền',
    body: `Chúng tôi đã hoàn ${formatMoney(amount)} của đơn hàng ${order.code}${how}`,
    route: context.sellers[order.kind].routeOf(order, context.settings),
    facts: [
      ['Mã đơn hàng', order.code],
      ['Mã giao dịch', transaction_id],
      ['Thời gian hoàn', formatDateTime(context.now)],
      ['Số tiền hoàn', formatMoney(amount)],
    ],
  });
}
