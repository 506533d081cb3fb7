// Every screen in every state.
import type { App, AppOptions } from '../journeys/support/app';
import type { Server } from '../journeys/support/server';
import { rareCareTours } from './rare/care';
import { rareEarningTours } from './rare/earnings';
import { rarePageTours } from './rare/pages';
import { rarePurchaseTours } from './rare/purchase';
import { rareShopTours } from './rare/shop';
import { guideFor, type Tour, type Visitor } from './tour';
import { careTours } from './tours/care';
import { earningTours } from './tours/earnings';
import { linkTours } from './tours/links';
import { purchaseTours } from './tours/purchase';
import { serviceTours } from './tours/service';
import { shellTours } from './tours/shell';
import { shopTours } from './tours/shop';
import { subscriptionTours } from './tours/subscription';

/** Every route and sheet. The accessibility test and `npm run screenshots` both walk these. */
export const TOURS: Tour[] = [
  ...purchaseTours,
  ...shopTours,
  ...subscriptionTours,
  ...serviceTours,
  ...earningTours,
  ...careTours,
  ...linkTours,
  ...shellTours,
];

/** The further states of the same screens. To keep `npm test` short, only `npm run screenshots` audits them. */
export const RARE_TOURS: Tour[] = [
  ...rarePurchaseTours,
  ...rareShopTours,
  ...rareEarningTours,
  ...rareCareTours,
  ...rarePageTours,
];

/** Unless it names a path, a tour starts signed in, on a screen that loads nothing. */
export async function walk(
  tour: Tour,
  { openApp, server }: { openApp: (options: AppOptions) => Promise<App>; server: Server },
  visitor: Visitor,
) {
  const app = await openApp({ path: '/contact', ...tour });
  const guide = await guideFor(app, server, visitor);
  if (tour.path === undefined) await guide.reach('Gọi tổng đài');
  await tour.walk(guide);
}
