import { groupRoutes } from '../../../simulator/state/route-links';
import type { Server } from '../../journeys/support/server';

/** An address at which a route shows real data: with a fresh link token where it needs one. */
export async function addressOf(route: string, { sandbox }: Server) {
  const kind = groupRoutes([route])[0]?.[1][0].kind;
  const path = route.replace(/\/:\w+\?/g, '');
  if (kind) {
    const { pathname, search } = new URL(await sandbox.link(kind), 'http://localhost');
    return (path.includes('/:') || pathname.startsWith(`${path}/`) ? pathname : path) + search;
  }
  if (path.includes('/:')) throw new Error(`${route} needs an entry under "examples" in its routes.json`);
  return path;
}
