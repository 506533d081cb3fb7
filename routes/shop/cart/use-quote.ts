import { useLayoutEffect, useRef } from 'react';
import { updateCart, type Quote } from '../../../src/contract/shop';
import { call } from '../../../src/session/call';
import { navigate } from '../../../src/shell/navigation';
import { useLoad } from '../../../src/shell/use-load';
import { shopRoute } from '../places';
import type { Cart } from './cart-rules';
import { cartOf, saveCart } from './cart-store';
import { itemsOf } from './order-form';
import { onOrdered } from './place-order';

/** The cart as the server prices it. The last answer stays on screen meanwhile, but only `fresh` may be ordered. */
export function useQuote(cart: Cart) {
  const { merchant_id, order_id, items } = cart;
  const load = () => call(updateCart, { merchant_id, order_id, items });
  const { data: fresh, error, reload } = useLoad(load, JSON.stringify(items), { stay: true });
  const last = useRef<Quote>();
  if (fresh ?? error) last.current = fresh;

  useLayoutEffect(() => {
    if (fresh?.order_code) {
      onOrdered({ ...cart, items: itemsOf(fresh) });
      navigate(shopRoute('/history/', fresh.order_code), true);
    } else if (fresh) saveCart({ ...cartOf(merchant_id), order_id: fresh.order_id });
  }, [fresh]);
  return { data: last.current, fresh, error, reload };
}
