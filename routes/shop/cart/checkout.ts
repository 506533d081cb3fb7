import { call, createCheckout } from 'telco-webview/kit';
import { unansweredRequest } from '../../../src/checkout/unanswered';
import { getOrderStatus } from '../../../src/contract/shop-orders';
import { afterOrder, Cart } from './cart-rules';
import { cartOf, saveCart } from './cart-store';

export const unansweredOrder = (merchantId: string) => unansweredRequest(`shop_${merchantId}`);

export function onOrdered(ordered: Cart) {
  unansweredOrder(ordered.merchant_id).settle(ordered.order_id);
  saveCart(afterOrder(cartOf(ordered.merchant_id), ordered));
}

export const checkout = createCheckout({
  scope: 'shop',
  summary: Cart,
  check: (id) => call(getOrderStatus, { order_id_payment: id }),
  onPaid: onOrdered,
});
