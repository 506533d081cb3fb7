// The steps of a purchase that are neither a view nor a tap.
import { marks } from './marks';
import { trackMilestone } from './track';

/** The wait counts from the tap that led to the prices, so that time spent reading is no part of it. */
export const trackPrices = () =>
  trackMilestone('prices', performance.now() - (marks.get('tap') ?? marks.get('opened') ?? 0));

export const trackPaid = () => trackMilestone('paid');
