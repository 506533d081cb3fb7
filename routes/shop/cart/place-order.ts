import { call, createCheckout } from 'telco-webview/kit';
import { unansweredRequest } from '../../../src/checkout/unanswered';
import type { Quote } from '../../../src/contract/shop';
import {
  getOrderStatus,
  orderForCash,
  orderGame,
  orderGoods,
  orderTv,
} from '../../../src/contract/shop-orders';
import { usesNewPayment } from '../../../src/payment/payload';
import { awaitsResult } from '../../../src/payment/open-order';
import { afterOrder, Cart, contents } from './cart-rules';
import { cartOf, changeCart, saveCart } from './cart-store';
import { orderRequest, type OrderForm } from './order-form';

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

/** The server may not have heard yet of a payment that this device has seen begin. */
export function shownStatus(code: string, status: string) {
  const awaited = checkout.orders.value.some(
    (order) => order.code === code && awaitsResult(order, Date.now()),
  );
  return awaited && (status === 'UNPAID' || status === 'CANCELLED') ? 'PROCESSING' : status;
}

export function placeOrder({ merchant_id, name }: Cart, quote: Quote, form: OrderForm) {
  const { kind } = quote;
  const request = orderRequest(quote, form, usesNewPayment());
  const onDelivery = form.onDelivery && kind === 'goods';
  const inAdvance = kind === 'tv' ? orderTv : kind === 'game' ? orderGame : orderGoods;
  const { order_id, items } = request;
  const withoutHost = onDelivery || !request.total;
  const send = (key: string) =>
    onDelivery ? call(orderForCash, request, key) : call(inAdvance, request, key);
  changeCart(merchant_id, { placed: contents(items) });
  return checkout.pay({
    intent: [request, onDelivery],
    summary: { merchant_id, name, order_id, items },
    withoutHost,
    place: (key) =>
      withoutHost ? unansweredOrder(merchant_id).send<unknown>(order_id, () => send(key)) : send(key),
  });
}
