// What staff can do with an order's money. Each joins the caller's transaction, takes its locks, and refuses a repeat.
import type { Charge, Order } from '../platform/database/schema/orders';
import { refusal } from '../platform/http/answers';
import { inTransaction, type Context } from '../platform/services';
import { chargesOf, findCharge, isOwn, moveCharge, openRefund, refundRoute, type ChargeKey } from './charges';
import { deliver, takeBack } from './delivery';
import { after } from './order-rules';
import { lockOrder } from './orders';
import { closeRefund } from './refunds';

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
  act: (context: Context, order: Order | undefined, charge: Charge) => Promise<void>,
): Promise<void> {
  return inTransaction(outside, async (context) => {
    const order = await lockOrder(context, key.order_id);
    const charge = await findCharge(context, key);
    if (!charge) throw refusal('Không tìm thấy khoản tiền này.');
    if (!after(charge.state, transition)) throw refusal(ALREADY[charge.state]);
    await act(context, order, charge);
  });
}

/** It is false for a second payment or a wrong amount, and for an order that was delivered and then taken back. */
export const isDeliverable = (charge: Charge) =>
  charge.state === 'REVIEW' && isOwn(charge) && charge.delivered_at === null;

export const deliverHeld = (outside: Context, key: ChargeKey) =>
  withCharge(outside, key, 'delivered', async (context, order, charge) => {
    if (!order || !isDeliverable(charge)) throw refusal('Khoản tiền này chỉ có thể hoàn lại.');
    if (await deliver(context, order, true)) {
      throw refusal(
        'Không thể giao đơn hàng này: số điện thoại đang dùng một gói khác, hoặc hàng hay mã giảm giá đã hết. Hãy hoàn tiền.',
      );
    }
    await moveCharge(context, order, charge, 'delivered');
  });

/** Through the gateway that took it. A delivered order is taken back at once, and the worker returns the money. */
export const refundCharge = (outside: Context, key: ChargeKey, { by, reason }: Decision) =>
  withCharge(outside, key, 'refunding', async (context, order, charge) => {
    const gateway = refundRoute(charge, context);
    if (!gateway) {
      throw refusal(
        'Khoản tiền này không hoàn tự động được. Hãy hoàn tại nơi đã thu, rồi ghi nhận là đã hoàn.',
      );
    }
    await openRefund(context, order, charge, { gateway, reason, ordered_by: by });
  });

/** For money that staff have already returned some other way. A delivered order is taken back. */
export const recordRefund = (outside: Context, key: ChargeKey, { by, reason }: Decision) =>
  withCharge(outside, key, 'refunding', async (context, order, charge) => {
    const gateway = charge.gateway === 'cash' ? 'cash' : 'elsewhere';
    await closeRefund(
      context,
      await openRefund(context, order, charge, { gateway, reason, ordered_by: by }),
      'done',
    );
  });

/**
 * Takes back a delivered order, read under `lockOrder`, whichever way it was paid. Its money is refunded where the
 * gateway can, is handed back if it was cash, and else waits in review until staff record its refund.
 */
export async function takeBackAndRefund(context: Context, order: Order, decision: Decision): Promise<void> {
  const charge = await chargesOf(context, order.id).where('state', '=', 'PAID').executeTakeFirst();
  if (charge?.gateway === 'cash') return recordRefund(context, charge, decision);
  if (charge && refundRoute(charge, context)) return refundCharge(context, charge, decision);
  const undone = await takeBack(context, order);
  if (charge) await moveCharge(context, undone, charge, 'held');
}
