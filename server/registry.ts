import { overrideOf, ownPath, toOurNames, toTheirNames } from '../src/contract/overrides';
import type { CallOverride, Settings } from '../src/contract/settings';
import { guards } from './callers';
import type { Feature } from './feature';
import { BODY_LIMIT, type Action, type Route } from './http/route';

export const features: Record<string, Feature> = Object.fromEntries(
  Object.entries(
    import.meta.glob<Feature>('./features/*/feature.ts', { eager: true, import: 'feature' }),
  ).map(([path, feature]) => [path.split('/').at(-2) ?? path, feature]),
);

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
