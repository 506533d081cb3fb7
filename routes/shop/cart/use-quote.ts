import { useLayoutEffect, useRef } from 'react';
import { call, navigate, showToast, useLoad } from 'telco-webview/kit';
import { TIMINGS } from '../../../src/config/timings';
import { updateCart, type Quote } from '../../../src/contract/shop';
import { shopRoute } from '../places';
import { codesIn, NO_CODES, withCodes } from './cart-codes';
import { contents, orderable, wasOrderedAs, type Cart } from './cart-rules';
import { cartOf, changeCart } from './cart-store';
import { itemsOf } from './order-form';
import { onOrdered } from './checkout';

export async function price(cart: Cart): Promise<Quote> {
  const { merchant_id, order_id } = cart;
  const has_ordered = !!cart.placed || undefined;
  const quote = await call(updateCart, { merchant_id, order_id, items: orderable(cart), has_ordered });
  if (quote.order_code && order_id)
    return wasOrderedAs(cart, itemsOf(quote)) ? quote : price({ ...cart, order_id: '' });
  // An earlier release left the codes of a priced cart to the server.
  if (order_id && !cart.codes) return quote;
  const own = await withCodes(quote, cart.codes ?? NO_CODES);
  // Another tap or another device may have changed the server's cart between those calls.
  return contents(itemsOf(own)) === contents(itemsOf(quote)) ? own : price(cartOf(merchant_id));
}

/** The cart as the server prices it. The last answer stays on screen meanwhile, but only `fresh` may be ordered. */
export function useQuote(cart: Cart) {
  const {
    data: fresh,
    error,
    reload,
  } = useLoad(() => price(cart), JSON.stringify(cart.items), { stay: true });
  const last = useRef<Quote>();
  if (fresh ?? error) last.current = fresh;

  useLayoutEffect(() => {
    if (fresh?.order_code) {
      onOrdered({ ...cart, items: itemsOf(fresh) });
      navigate(shopRoute('/history/', fresh.order_code), true);
      showToast('Đơn hàng Quý khách đặt trước đó đã được ghi nhận', TIMINGS.paymentToast);
    } else if (fresh) {
      const codes = cart.codes ?? (fresh.notice ? undefined : codesIn(fresh));
      changeCart(cart.merchant_id, { order_id: fresh.order_id, codes });
    }
  }, [fresh]);
  return { data: last.current, fresh, error, reload };
}
