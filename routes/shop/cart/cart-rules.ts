import { type, type Infer } from 'superstruct';
import { list, numeric, text } from '../../../src/contract/fields';
import { MOST_LINES, type Product } from '../../../src/contract/shop';

/** It holds no prices: those come from the server each time. `order_id` is that of its last quote. */
export const Cart = type({
  merchant_id: text,
  name: text,
  order_id: text,
  items: list(type({ product_id: text, quantity: numeric })),
});
export type Cart = Infer<typeof Cart>;

export const quantityIn = ({ items }: Cart, id: string) =>
  items.find((item) => item.product_id === id)?.quantity ?? 0;

/** A quantity of 0 takes the product out. */
export function withQuantity(cart: Cart, product_id: string, quantity: number): Cart {
  const items = quantityIn(cart, product_id)
    ? cart.items.map((item) => (item.product_id === product_id ? { product_id, quantity } : item))
    : [...cart.items, { product_id, quantity }];
  return { ...cart, items: items.filter((item) => item.quantity > 0) };
}

/** Why one more of a product cannot go in. */
export function obstacleToAdding(cart: Cart, { id, available }: Pick<Product, 'id' | 'available'>) {
  const quantity = quantityIn(cart, id);
  if (quantity >= available) return `Quý khách chỉ mua được tối đa ${available} sản phẩm này`;
  return !quantity && cart.items.length >= MOST_LINES
    ? `Giỏ hàng chỉ chứa được ${MOST_LINES} loại sản phẩm`
    : undefined;
}

/** What is left once an order is confirmed: whatever was added since. An earlier cart's order takes nothing. */
export function afterOrder(cart: Cart, ordered: Cart): Cart {
  if (cart.order_id !== ordered.order_id) return cart;
  const left = ordered.items.reduce(
    (rest, { product_id, quantity }) =>
      withQuantity(rest, product_id, quantityIn(rest, product_id) - quantity),
    cart,
  );
  return { ...left, order_id: '' };
}
