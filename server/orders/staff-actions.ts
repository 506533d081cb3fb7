// What staff can do with a charge. Each joins the caller's transaction, takes its own locks, and refuses a repeat.
import { refusal } from '../platform/http/answers';
import { inTransaction, type Context } from '../platform/services';
import { findCharge, isOwn, moveCharge, openRefund, settlementOf, wayBack, type ChargeKey } from './charges';
import { after } from './order-rules';
import { lockPayment } from './payments';
import { closeRefund } from './refunds';
import type { Payment, Receipt } from './tables';

interface Decision {
  /** The staff account's name. */
  by: string;
  reason: string;
}

const ALREADY = {
  PAID: 'Đơn hàng của khoản tiền này đã được giao.',
  REVIEW: 'Khoản tiền này đang chờ xử lý.',
  REFUNDING: 'Khoản tiền này đang được hoàn qua cổng thanh toán.',
  REFUNDED: 'Khoản tiền này đã được hoàn.',
};

function withCharge(
  outside: Context,
  key: ChargeKey,
  transition: 'delivered' | 'refunding',
  act: (context: Context, payment: Payment | undefined, charge: Receipt) => Promise<void>,
): Promise<void> {
  return inTransaction(outside, async (context) => {
    const payment = await lockPayment(context, key.payment_id);
    const charge = await findCharge(context, key);
    if (!charge) throw refusal('Không tìm thấy khoản tiền này.');
    if (!after(charge.state, transition)) throw refusal(ALREADY[charge.state]);
    await act(context, payment, charge);
  });
}

/** False for a second payment or a wrong amount, and for an order that was delivered and then taken back. */
export const isDeliverable = (charge: Receipt) =>
  charge.state === 'REVIEW' && isOwn(charge) && charge.delivered_at === null;

export const deliverHeld = (outside: Context, key: ChargeKey) =>
  withCharge(outside, key, 'delivered', async (context, payment, charge) => {
    if (!payment || !isDeliverable(charge)) throw refusal('Khoản tiền này chỉ có thể hoàn lại.');
    if (!(await settlementOf(payment, context).paid(payment, context, true))) {
      throw refusal(
        'Không thể giao đơn hàng này: số điện thoại đang dùng một gói khác, hoặc hàng hay mã giảm giá đã hết. Hãy hoàn tiền.',
      );
    }
    await moveCharge(context, payment, charge, 'delivered');
  });

/** Through the gateway that took it. A delivered order is taken back at once, and the worker returns the money. */
export const refundCharge = (outside: Context, key: ChargeKey, { by, reason }: Decision) =>
  withCharge(outside, key, 'refunding', async (context, payment, charge) => {
    const gateway = wayBack(charge, context);
    if (!gateway) {
      throw refusal(
        'Khoản tiền này không hoàn tự động được. Hãy hoàn tại nơi đã thu, rồi ghi nhận là đã hoàn.',
      );
    }
    await openRefund(context, payment, charge, { gateway, reason, ordered_by: by });
  });

/** For money that staff have already returned some other way. A delivered order is taken back. */
export const recordRefund = (outside: Context, key: ChargeKey, { by, reason }: Decision) =>
  withCharge(outside, key, 'refunding', async (context, payment, charge) => {
    const refund = await openRefund(context, payment, charge, {
      gateway: 'elsewhere',
      reason,
      ordered_by: by,
    });
    await closeRefund(context, refund, 'done');
  });

/**
 * Takes back a delivered order whichever way its money came: that is refunded where the gateway can, and else waits
 * in review until staff record its refund.
 */
export const takeBackAndReturn = (outside: Context, paymentId: string, { by, reason }: Decision) =>
  inTransaction(outside, async (context) => {
    const payment = await lockPayment(context, paymentId);
    const charge = await context.db
      .selectFrom('receipts')
      .selectAll()
      .where((where) => where.and({ payment_id: paymentId, state: 'PAID' }))
      .executeTakeFirst();
    if (!charge) throw refusal('Đơn hàng này không có khoản tiền nào để hoàn.');
    const gateway = wayBack(charge, context);
    if (gateway) {
      await openRefund(context, payment, charge, { gateway, reason, ordered_by: by });
      return;
    }
    if (payment) await settlementOf(payment, context).returned(payment, context, true);
    await moveCharge(context, payment, charge, 'held');
  });
