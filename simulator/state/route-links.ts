import { hasArea } from '../../src/contract/areas';
import { fillPath } from '../../src/contract/route-paths';
import type { LinkKind } from '../../src/contract/sandbox';
import type { Settings } from '../../src/contract/settings';
import type { SiteManifest } from '../../src/contract/site';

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

const SAMPLE_DEEP_LINK = '?type_link=NAVIGATE_SCREEN&name_link=CHAT';

/** Groups routes by their first segment, largest first. One that needs an id is left out, since a list leads to it. */
export function groupRoutes(routes: string[]): [string, RouteLink[]][] {
  const groups = new Map<string, RouteLink[]>();
  for (const route of routes) {
    const first = route.split('/')[1] ?? '';
    const path = route === '/deeplink' ? route + SAMPLE_DEEP_LINK : route.replace(/\/:\w+\?/g, '');
    const link = { route, path, kind: KINDS[first] };
    if (route === '/' || route === '/preload' || (link.path.includes(':') && !link.kind)) continue;
    const hasSiblings = routes.some((other) => other !== route && other.split('/')[1] === first);
    const title = link.kind ? 'Opened from a link' : hasSiblings ? first : 'Single pages';
    groups.set(title, [...(groups.get(title) ?? []), link]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

/** What the simulator opens first: the purchase's home, or else a page of the first area that needs no id. */
export function homeOf(settings: Settings, { pages }: SiteManifest): string {
  if (hasArea(settings, 'purchase')) return fillPath('{buy}/home', settings.names);
  const chosen = (settings.areas ?? []).flatMap((name) => pages.filter(({ area }) => area === name));
  return chosen.find(({ route }) => !route.includes(':'))?.route ?? '/health';
}
