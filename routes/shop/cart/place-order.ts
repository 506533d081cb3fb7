import { call, createCheckout } from 'telco-webview/kit';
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
import { Cart, contents } from './cart-rules';
import { cartOf, removeOrdered, saveCart } from './cart-store';
import { orderRequest, type OrderForm } from './order-form';
import { formDraft } from './use-order-form';

export function onOrdered(cart: Cart) {
  formDraft(cart.merchant_id).clear();
  removeOrdered(cart);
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

export function placeOrder(cart: Cart, quote: Quote, form: OrderForm) {
  const { kind } = quote;
  const request = orderRequest(quote, form, usesNewPayment());
  const onDelivery = form.onDelivery && kind === 'goods';
  const inAdvance = kind === 'tv' ? orderTv : kind === 'game' ? orderGame : orderGoods;
  saveCart({ ...cartOf(cart.merchant_id), placed: contents(request.items) });
  return checkout.pay({
    intent: [request, onDelivery],
    summary: { ...cart, order_id: request.order_id, items: request.items },
    withoutHost: onDelivery || !request.total,
    place: (key) => (onDelivery ? call(orderForCash, request, key) : call(inAdvance, request, key)),
  });
}
