import { call } from 'telco-webview/kit';
import type { Quote } from '../../../src/contract/shop';
import { orderForCash, orderGame, orderGoods, orderTv } from '../../../src/contract/shop-orders';
import { usesNewPayment } from '../../../src/payment/payload';
import { contents, type Cart } from './cart-rules';
import { changeCart } from './cart-store';
import { checkout, unansweredOrder } from './checkout';
import { orderRequest, type OrderForm } from './order-form';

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
