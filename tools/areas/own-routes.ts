import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../../server/platform/operator-error';
import { pagePatterns } from '../../server/platform/site/route-pattern';
import { fillPath } from '../../src/contract/route-paths';
import type { Settings } from '../../src/contract/settings';
import { readRouteTable, type RouteEntry } from '../pages/route-table';
import { areasIn, sourceFile, type Sources } from '../pages/sources';

/** The server answers these itself. */
export const SERVERS_OWN = /^\/(api|assets|operator|ready|sandbox|simulator|staff)?(\/|$)/;

export function nameProblem(root: string, name: string): string | undefined {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || name.length > 40)
    return 'An area is named with up to 40 small letters, digits and hyphens, such as "bills" or "gift-cards".';
  return areasIn(join(root, 'routes')).includes(name) ? `"${name}" is one of our own areas.` : undefined;
}

/** Why a route cannot be added to these. */
export function routeProblem(template: string, earlier: RouteEntry[], { names }: Settings) {
  const route = fillPath(template, names);
  if (route.includes('undefined') || !/^(\/([\w-]+|:\w+\??))*\/?$/.test(route))
    return `${template} may hold only letters, digits, hyphens, :parameters, and names such as {operator}.`;
  if (SERVERS_OWN.test(route)) return `${route} is an address of the server's own.`;
  const pages = earlier.flatMap(({ area, views }) =>
    Object.values(views).map((other) => ({ area, route: fillPath(other, names) })),
  );
  const paths = [route, route.replace(/\/:\w+\?/g, '')];
  const taken = pagePatterns(pages).find(({ pattern }) => paths.some((path) => RegExp(pattern).test(path)));
  return taken && `${route} is already a route of the area "${taken.area}".`;
}

function readRoutes({ root, own }: Sources) {
  try {
    return readRouteTable(root, own);
  } catch (error) {
    throw new OperatorError((error as Error).message);
  }
}

/** The routes of the operator's own areas. It throws if one of them could never be opened. */
export function ownRoutes(sources: Sources, settings: Settings): RouteEntry[] {
  const table = readRoutes(sources);
  const own = table.filter(({ module }) => module.startsWith('areas/'));
  const problems = own.flatMap((entry) =>
    [
      nameProblem(sources.root, entry.area),
      !existsSync(sourceFile(sources, entry.module)) && `There is no file ${entry.module}.`,
      (entry.firstCalls ?? entry.prefetch) && 'firstCalls and prefetch are for our own areas alone.',
      ...Object.values(entry.views).map((route) =>
        routeProblem(route, table.slice(0, table.indexOf(entry)), settings),
      ),
    ].flatMap((problem) => (problem ? [`areas/${entry.area}/routes.json: ${problem}`] : [])),
  );
  if (problems.length) throw new OperatorError(problems.join('\n'));
  return own;
}
