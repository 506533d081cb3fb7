import { useLayoutEffect, useRef } from 'react';
import { call, navigate, useLoad } from 'telco-webview/kit';
import { updateCart, type Quote } from '../../../src/contract/shop';
import { shopRoute } from '../places';
import { hasCodes, removeCodes } from './cart-codes';
import { orderable, wasOrderedAs, type Cart } from './cart-rules';
import { cartOf, saveCart } from './cart-store';
import { itemsOf } from './order-form';
import { onOrdered } from './place-order';

async function price(cart: Cart): Promise<Quote> {
  const { merchant_id, order_id } = cart;
  const quote = await call(updateCart, { merchant_id, order_id, items: orderable(cart) });
  // The server never hears that a cart was emptied, so a new one would start with the last one's codes.
  if (!order_id) return hasCodes(quote) ? removeCodes(quote) : quote;
  return quote.order_code && !wasOrderedAs(cart, itemsOf(quote)) ? price({ ...cart, order_id: '' }) : quote;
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
    } else if (fresh) saveCart({ ...cartOf(cart.merchant_id), order_id: fresh.order_id });
  }, [fresh]);
  return { data: last.current, fresh, error, reload };
}
