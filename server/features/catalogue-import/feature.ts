import type { Feature } from '../../feature';
import { importProducts } from './products';
import { importPromotions } from './promotions';

export const feature: Feature = { importers: { products: importProducts, promotions: importPromotions } };
