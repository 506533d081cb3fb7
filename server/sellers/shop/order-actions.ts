// What a customer can do with an order that they have placed.
import { contactOf } from '../../../src/contract/rules/contact';
import { stepOf } from '../../../src/contract/rules/fulfilment';
import * as calls from '../../../src/contract/shop-orders';
import { takeBack } from '../../orders/delivery';
import { isCancellable, stateOf } from '../../orders/order-rules';
import { linesOf, lockOrder, moveOrder } from '../../orders/orders';
import { profileOf } from '../../platform/auth/guards';
import { refusal } from '../../platform/http/answers';
import { change } from '../../platform/http/read';
import { write } from '../../platform/http/write';
import { isCancellableSale, ownOrder } from './orders';
import { payloadOf } from './place-order';

export const payOrder = change(calls.payOrder, async ({ order_code, new_payment }, call) => {
  const order = await ownOrder(call, order_code);
  if (stateOf(order, call.now) !== 'OPEN') throw refusal('Đơn hàng này không còn chờ thanh toán.');
  return payloadOf(order, await linesOf(call, order), new_payment, {
    ...call,
    customer: await profileOf(call),
  });
});

/** Gives up an order's stock and codes. Money that still arrives for it is returned. A repeat succeeds. */
export const cancelOrder = write(calls.cancelOrder, async ({ order_code }, call) => {
  const order = await ownOrder(call, order_code);
  await lockOrder(call, order.id);
  if (order.reason === 'taken_back') return;
  if (isCancellableSale(order)) await takeBack(call, order);
  else if (isCancellable(order)) await moveOrder(call, order, order.state, 'cancelled');
  else if (order.state === 'PROCESSING') {
    throw refusal(
      'Đơn hàng đang chờ ngân hàng xác nhận thanh toán nên chưa thể hủy. Quý khách vui lòng kiểm tra lại sau ít phút.',
    );
  } else {
    const progress = stepOf(order.stage) ? 'đã được đóng gói' : 'đã được tiếp nhận';
    throw refusal(
      `Đơn hàng ${progress}. Để hủy, Quý khách vui lòng liên hệ ${contactOf(call.settings.brand)}.`,
    );
  }
});
