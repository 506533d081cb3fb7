import { overrideOf, ownPath, toOurNames, toTheirNames } from '../src/contract/overrides';
import type { CallOverride, Settings } from '../src/contract/settings';
import { guards } from './callers';
import type { Feature } from './platform/feature';
import { BODY_LIMIT, type Action, type Route } from './platform/http/route';
import { feature as appointments } from './features/appointments/feature';
import { feature as blog } from './features/blog/feature';
import { feature as collaborator } from './features/collaborator/feature';
import { feature as commission } from './features/commission/feature';
import { feature as outbox } from './platform/outbox/feature';
import { feature as incident } from './features/incident/feature';
import { feature as locations } from './features/locations/feature';
import { feature as miniApp } from './features/mini-app/feature';
import { feature as inbox } from './platform/inbox/feature';
import { feature as orders } from './orders/feature';
import { feature as purchase } from './sellers/subscription/feature';
import { feature as sandbox } from './sandbox/feature';
import { feature as session } from './features/session/feature';
import { feature as shop } from './sellers/shop/feature';
import { feature as slip } from './features/slip/feature';
import { feature as staff } from './staff/feature';
import { feature as standIns } from './sandbox/stand-ins/feature';
import { feature as survey } from './features/survey/feature';
import { feature as telemetry } from './features/telemetry/feature';
import { feature as testUploads } from './sandbox/test-uploads/feature';
import { feature as upkeep } from './features/upkeep/feature';
import { feature as olderModule } from './sellers/subscription/older-module';
import { shopSeller } from './sellers/shop/seller';
import { subscriptionSeller } from './sellers/subscription/seller';

export const sellers = { subscription: subscriptionSeller, shop: shopSeller };

export const features: Record<string, Feature> = {
  appointments,
  blog,
  collaborator,
  commission,
  outbox,
  incident,
  locations,
  miniApp,
  inbox,
  orders,
  purchase,
  sandbox,
  session,
  shop,
  slip,
  staff,
  standIns,
  survey,
  telemetry,
  testUploads,
  upkeep,
  olderModule,
};

/** The server speaks the names that the pages have been told to expect. */
function underOwnNames(action: Action<never>, override: CallOverride | undefined): Action<never> {
  if (!override) return action;
  const run: typeof action.run = async (data, call) =>
    toTheirNames(await action.run(toOurNames(data, override.request), call), override.answer) as object;
  return { ...action, run };
}

/** Every route of the API in this mode. Entries with a `type_request` share their path's route. */
export function listRoutes(settings: Settings, production: boolean): Route[] {
  const routes = new Map<string, Route>();
  const handlers = Object.values(features).flatMap((feature) => feature.handlers ?? []);
  for (const { entry, action: standard, respond, bodyLimit = BODY_LIMIT } of handlers) {
    if (production && entry.sandbox) continue;
    const { method = 'POST', event } = entry;
    const action = standard && underOwnNames(standard, overrideOf(entry, settings));
    // `api.ocr` may be a full address, of which this server answers the path.
    const path = new URL(ownPath(entry, settings), 'http://localhost').pathname;
    const route: Route = { method, path, guard: guards[entry.caller], bodyLimit };
    const key = `${method} ${path}`;
    const earlier = routes.get(key);
    if (earlier && !(event && earlier.actions && !earlier.actions[event] && earlier.guard === route.guard)) {
      throw new Error(`Two handlers claim ${key}`);
    }
    routes.set(
      key,
      event && action
        ? { ...route, actions: { ...earlier?.actions, [event]: action } }
        : { ...route, action, respond },
    );
  }
  return [...routes.values()];
}
