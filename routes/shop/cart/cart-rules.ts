import { type, type Infer } from 'superstruct';
import { maybe, numeric, text } from 'telco-webview/kit';
import { optionalList } from '../../../src/contract/fields';
import { MOST_LINES, MOST_OF_A_PRODUCT, type Product } from '../../../src/contract/shop';
import { OrderForm } from './order-form';

const Codes = type({ promotion_code: text, voucher_code: text });
export type Codes = Infer<typeof Codes>;

/** It holds no prices: those come from the server each time. `order_id` is that of its last quote. */
export const Cart = type({
  merchant_id: text,
  name: text,
  order_id: text,
  items: optionalList(type({ product_id: text, quantity: numeric })),
  /** The `contents` of the last order that this device has sent for it. */
  placed: maybe(text),
  /** The codes that the customer has chosen on this device, whether or not they count now. */
  codes: maybe(Codes),
  form: maybe(OrderForm),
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

/** Puts back a line that was taken out of `before`, in its old place. A cart that it had emptied comes back whole. */
export function withLineBack(cart: Cart, before: Cart, product_id: string): Cart {
  const items = cart.items.filter((item) => item.product_id !== product_id);
  const place = before.items.findIndex((item) => item.product_id === product_id);
  items.splice(place, 0, { product_id, quantity: quantityIn(before, product_id) });
  return { ...(cart.items.length ? cart : before), items };
}

/** A stored cart may hold what no server takes: a product twice, or too many of it. */
export const withinLimits = (cart: Cart): Cart =>
  cart.items.reduce<Cart>(
    (rest, { product_id, quantity }) =>
      withQuantity(
        rest,
        product_id,
        Math.min(quantityIn(rest, product_id) + Math.floor(quantity), MOST_OF_A_PRODUCT),
      ),
    { ...cart, items: [] },
  );

/** What one order can take. Any further lines wait for the next. */
export const orderable = ({ items }: Cart) => items.slice(0, MOST_LINES);

export const contents = (items: Cart['items']) =>
  items
    .map(({ product_id, quantity }) => `${quantity} ${product_id}`)
    .sort()
    .join();

/** A customer's devices share a cart's id, so an order under that id may be of another device's cart. */
export const wasOrderedAs = (cart: Cart, ordered: Cart['items']) =>
  [cart.placed, contents(orderable(cart))].includes(contents(ordered));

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
  return { ...left, order_id: '', placed: undefined, codes: undefined };
}
