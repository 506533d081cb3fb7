import { GridScreen } from './catalogue/grid-screen';
import { ProductScreen } from './catalogue/product-screen';

export const screens = { grid: GridScreen, svc: GridScreen, product: ProductScreen };
