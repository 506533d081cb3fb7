// What a customer can do with an order that they have placed.
import * as calls from '../../../src/contract/shop-orders';
import { profileOf } from '../../platform/auth/guards';
import { refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import { write } from '../../platform/http/write';
import { paymentPayload } from '../../orders/payload';
import { cancelPayment } from '../../orders/payments';
import { billOf, PAYMENT_KIND } from './bill';
import { awaitsPayment, isCancellableSale, linesOf, ownOrder } from './orders';
import { takeBackOrder } from './take-back';

export const payOrder = read(calls.payOrder, async ({ order_code, new_payment }, call) => {
  const order = await ownOrder(call, order_code);
  if (!order.payment_id || !awaitsPayment(order, call.now))
    throw refusal('Đơn hàng này không còn chờ thanh toán.');
  const payment = { id: order.payment_id, kind: PAYMENT_KIND, amount: order.total };
  const bill = billOf(order, await linesOf(call, order.code));
  return paymentPayload(payment, bill, new_payment, { ...call, customer: await profileOf(call) });
});

/** Gives up an order's stock and codes. Money that still arrives for it is returned. A repeat succeeds. */
export const cancelOrder = write(calls.cancelOrder, async ({ order_code }, call) => {
  const order = await ownOrder(call, order_code);
  if (order.status === 'cancelled') return;
  if (isCancellableSale(order)) return takeBackOrder(order, call);
  if (order.status !== 'unpaid' || !order.payment_id) {
    const standing = order.fulfilment ? 'đã được đóng gói' : 'đã được tiếp nhận';
    throw refusal(`Đơn hàng ${standing}. Để hủy, Quý khách vui lòng liên hệ ${call.settings.brand.hotline}.`);
  }
  await cancelPayment(call, order.payment_id);
  await call.db.updateTable('shop_orders').set({ held_until: 0 }).where('id', '=', order.id).execute();
});
