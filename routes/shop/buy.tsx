import { CartScreen } from './cart/cart-screen';

export const screens = { cart: CartScreen };
