import type { LinkKind } from '../../src/contract/sandbox';

export interface RouteLink {
  route: string;
  /** The route without its optional parameters. */
  path: string;
  /** Set where the page needs a link token. */
  kind?: LinkKind;
}

const KINDS: Partial<Record<string, LinkKind>> = {
  billing: 'slip',
  incident: 'incident',
  'incident-confirm': 'incident',
};

/** Groups routes by their first segment. One that needs an id is left out, since a list leads to it. */
export function groupRoutes(routes: string[]): [string, RouteLink[]][] {
  const groups = new Map<string, RouteLink[]>();
  for (const route of routes) {
    const first = route.split('/')[1] ?? '';
    const link = { route, path: route.replace(/\/:\w+\?/g, ''), kind: KINDS[first] };
    if (route === '/' || route === '/preload' || (link.path.includes(':') && !link.kind)) continue;
    const hasSiblings = routes.some((other) => other !== route && other.split('/')[1] === first);
    const title = link.kind ? 'Opened from a link' : hasSiblings ? first : 'Single pages';
    groups.set(title, [...(groups.get(title) ?? []), link]);
  }
  return [...groups];
}
