import './shop.css';
import { CartScreen } from './cart/cart-screen';
import { GridScreen } from './catalogue/grid-screen';
import { ProductScreen } from './catalogue/product-screen';
import { HistoryScreen } from './orders/history-screen';

export const screens = {
  grid: GridScreen,
  svc: GridScreen,
  'svc-history': HistoryScreen,
  product: ProductScreen,
  cart: CartScreen,
  history: HistoryScreen,
};
