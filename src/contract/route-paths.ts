import type { Settings } from './settings';

/** Fills `{operator}`, `{svc}`, `{shop}` and the other names into a route; `{buy}` is the purchase module. */
export function fillPath(template: string, names: Settings['names']): string {
  return template
    .replace('{buy}', '/{operator}/{svc}-go-buy')
    .replace(/{(\w+)}/g, (_, name: keyof Settings['names']) => names[name]);
}
