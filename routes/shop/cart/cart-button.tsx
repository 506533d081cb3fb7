import { navigate } from 'telco-webview/kit';
import { IconButton } from '../../../src/ui/icon';
import { shopRoute } from '../places';
import { carts } from './cart-store';

export const CART = 'M3 4h2.5L8 16h10l2-8H7M9 20h.1M17 20h.1';

export function CartButton() {
  let count = 0;
  for (const { items } of carts()) for (const { quantity } of items) count += quantity;
  return (
    <IconButton label={`Giỏ hàng (${count})`} path={CART} onClick={() => navigate(shopRoute('/cart'))}>
      {count > 0 && (
        <span key={count} className="shop-count">
          {count}
        </span>
      )}
    </IconButton>
  );
}
