import { pathOf } from 'telco-webview/kit';

/** A route of the shop: `shopRoute('/cart')`, `shopRoute('/product/', id)`. */
export const shopRoute = (rest = '', id = '') => pathOf(`/{shop}${rest}`) + encodeURIComponent(id);
