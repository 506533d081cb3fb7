import type { Settings } from '../src/contract/settings';
import type { Feature } from './feature';
import type { Route } from './http/route';

export const features: Record<string, Feature> = Object.fromEntries(
  Object.entries(
    import.meta.glob<Feature>('./features/*/feature.ts', { eager: true, import: 'feature' }),
  ).map(([path, feature]) => [path.split('/').at(-2) ?? path, feature]),
);

/** Several features may each add their own `type_request` values to one path. */
function join(first: Route, second: Route): Route {
  const clash = Object.keys(second.actions ?? {}).some((name) => first.actions?.[name]);
  if (!first.actions || !second.actions || first.guard !== second.guard || clash) {
    throw new Error(`Two features claim ${first.method} ${first.path}`);
  }
  return { ...first, actions: { ...first.actions, ...second.actions } };
}

/** Every route of the API in this mode. */
export function listRoutes(settings: Settings, production: boolean): Route[] {
  const routes = new Map<string, Route>();
  for (const feature of Object.values(features)) {
    const sandboxRoutes = production ? undefined : feature.sandboxRoutes?.(settings);
    for (const route of [...(feature.routes?.(settings) ?? []), ...(sandboxRoutes ?? [])]) {
      const key = `${route.method} ${route.path}`;
      const earlier = routes.get(key);
      routes.set(key, earlier ? join(earlier, route) : route);
    }
  }
  return [...routes.values()];
}
