import type { Feature } from '../../platform/feature';
import { importPromotions } from './import-promotions';

export const feature: Feature = { importers: { promotions: importPromotions } };
