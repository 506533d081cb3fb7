// What the server is made of. This is the one file that knows every feature and every seller.
import { hasArea, isArea } from '../src/contract/areas';
import { isKept } from '../src/contract/calls';
import type { Settings } from '../src/contract/settings';
import { feature as appointments } from './features/appointments/feature';
import { feature as blog } from './features/blog/feature';
import { feature as collaborator } from './features/collaborator/feature';
import { feature as commission } from './features/commission/feature';
import { feature as incident } from './features/incident/feature';
import { feature as locations } from './features/locations/feature';
import { feature as miniApp } from './features/mini-app/feature';
import { feature as promotions } from './features/promotions/feature';
import { sessionFeature } from './features/session/feature';
import { feature as slip } from './features/slip/feature';
import { surveyFeature } from './features/survey/feature';
import { feature as telemetry } from './features/telemetry/feature';
import { feature as upkeep } from './features/upkeep/feature';
import { feature as operator } from './operator/feature';
import { feature as orders } from './orders/feature';
import type { Feature } from './platform/feature';
import { feature as inbox } from './platform/inbox/feature';
import { feature as outbox } from './platform/outbox/feature';
import { feature as shop } from './sellers/shop/feature';
import { shopSeller } from './sellers/shop/seller';
import { listContracts } from './sellers/subscription/contracts';
import { mainSubscription } from './sellers/subscription/detail';
import { feature as purchase } from './sellers/subscription/feature';
import { feature as olderModule } from './sellers/subscription/older-module';
import { subscriptionSeller } from './sellers/subscription/seller';
import { feature as staff } from './staff/feature';

/** By the `kind` of their orders. */
export const sellers = { subscription: subscriptionSeller, shop: shopSeller };

/** A sandbox stores these names with its samples, so a feature keeps its name. */
export const features: Record<string, Feature> = {
  inbox,
  outbox,
  orders,
  appointments,
  blog,
  collaborator,
  commission,
  incident,
  locations,
  miniApp,
  promotions,
  session: sessionFeature(listContracts),
  purchase,
  olderModule,
  operator,
  shop,
  slip,
  staff,
  survey: surveyFeature(mainSubscription),
  telemetry,
  upkeep,
};

/**
 * These features as the operator's choice of areas leaves them. One that bears the name of an area that is left out
 * runs no job and makes no link. It still finishes what was under way, and every seller still delivers and takes back.
 */
export function withinAreas(all: Record<string, Feature>, settings: Settings): Record<string, Feature> {
  const kept = Object.entries(all).map(([name, feature]): [string, Feature] => [
    name,
    {
      ...feature,
      ...(isArea(name) && !hasArea(settings, name) && { jobs: {}, links: {} }),
      handlers: feature.handlers?.filter(({ entry }) => isKept(entry, settings)),
    },
  ]);
  return Object.fromEntries(kept);
}
