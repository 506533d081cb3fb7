import { unknown } from 'superstruct';
import { OrderStatus } from '../../../src/contract/payment';
import type { Quote } from '../../../src/contract/shop';
import { createCheckout } from '../../../src/payment/checkout';
import { usesNewPayment } from '../../../src/payment/host-payment';
import { call, callEvent } from '../../../src/session/call';
import { draftSlot } from '../../../src/session/drafts';
import { api } from '../places';
import { Cart } from './cart-rules';
import { removeOrdered } from './cart-store';
import { OrderForm, orderRequest } from './order-form';

export const formDraft = draftSlot('shop', OrderForm);

export function onOrdered(cart: Cart) {
  formDraft.clear();
  removeOrdered(cart);
}

export const checkout = createCheckout({
  scope: 'shop',
  summary: Cart,
  check: (id) => callEvent(api.order, 'get_order_code', { order_id_payment: id }, OrderStatus),
  onPaid: onOrdered,
});

export function placeOrder(cart: Cart, quote: Quote, form: OrderForm) {
  const { kind } = quote;
  const request = orderRequest(quote, form, usesNewPayment());
  const onDelivery = form.onDelivery && kind === 'goods';
  const path = kind === 'tv' || kind === 'game' ? api[kind] : api.order;
  return checkout.pay({
    intent: [request, onDelivery],
    summary: { ...cart, order_id: request.order_id, items: request.items },
    withoutHost: onDelivery || !request.total,
    place: (key) =>
      onDelivery
        ? call(api.cod, request, unknown(), key)
        : callEvent(path, 'create', request, unknown(), key),
  });
}
