import { pathOf, settings } from '../../src/config/settings';
import { shopPaths } from '../../src/contract/shop';

export const api = shopPaths(settings);

/** A route of the shop: `shopRoute('/cart')`, `shopRoute('/product/', id)`. */
export const shopRoute = (rest = '', id = '') => pathOf(`/{shop}${rest}`) + encodeURIComponent(id);
