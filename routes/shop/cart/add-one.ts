import { showToast } from 'telco-webview/kit';
import { TIMINGS } from '../../../src/config/timings';
import type { Product } from '../../../src/contract/shop';
import { obstacleToAdding, quantityIn, withQuantity, type Cart } from './cart-rules';
import { saveCart } from './cart-store';

/** Adds one, or tells the customer why not. */
export function addOne(cart: Cart, product: Pick<Product, 'id' | 'available'>): boolean {
  const obstacle = obstacleToAdding(cart, product);
  if (obstacle) showToast(obstacle, TIMINGS.addressToast);
  else saveCart(withQuantity(cart, product.id, quantityIn(cart, product.id) + 1));
  return !obstacle;
}
