import { SHELL, type PagesBundle } from '../pages/bundle.ts';
import { chunkOf, closureOf, COMPILE_AHEAD, defineScript, lazyScripts, shellChunks } from './chunk-files.ts';

type Route = PagesBundle['routes'][number];

/** Each is one library, whose size is not ours to choose and which few visits need: DOMPurify, and the testers' console. */
export const RARE_LIBRARIES = ['sanitise', 'console'];

export const assetPath = ({ build }: PagesBundle, id: string) => `/assets/${id}-${build}.js`;

export const shellScript = (bundle: PagesBundle) =>
  COMPILE_AHEAD + defineScript(bundle, shellChunks(bundle).rest, { styled: true, entry: SHELL });

/** The chunk that a page prefetches, and the name of its file. That file leaves out what the page holds. */
export function prefetchOf({ routes }: PagesBundle, { area, module, prefetch, chunk: own }: Route) {
  if (!prefetch) return undefined;
  const folder = module.slice(0, module.indexOf(`/${area}/`));
  const chunk = routes.find((route) => route.module === `${folder}/${area}/${prefetch.module}`)?.chunk;
  if (!chunk)
    throw new Error(`${folder}/${area}/routes.json prefetches ${prefetch.module}, but has no such module.`);
  return { chunk, file: `${chunk}.after.${own}` };
}

/** Every script that is a file, by name. The shell's is for the pages that a phone keeps. */
export function assetScripts(bundle: PagesBundle): Map<string, string> {
  const scripts = lazyScripts(bundle).set(SHELL, shellScript(bundle));
  const shell = Object.values(shellChunks(bundle)).flat();
  for (const route of bundle.routes) {
    const next = prefetchOf(bundle, route);
    const held = [...shell, ...closureOf(bundle, route.chunk)];
    if (next)
      scripts.set(next.file, COMPILE_AHEAD + defineScript(bundle, closureOf(bundle, next.chunk, held)));
  }
  return scripts;
}

/** The names of the files that these routes' screens can come to ask for, with the shell's own. */
export function assetsFor(bundle: PagesBundle, routes: Route[]): Set<string> {
  const others = bundle.routes.filter((route) => !routes.includes(route)).map(({ chunk }) => chunk);
  const reached = new Set([SHELL]);
  const files = new Set([SHELL, ...routes.flatMap((route) => prefetchOf(bundle, route)?.file ?? [])]);
  for (const id of reached) {
    const { imports, lazyImports } = chunkOf(bundle, id);
    const lazy = lazyImports.filter((next) => !others.includes(next));
    for (const next of [...imports, ...lazy]) reached.add(next);
    for (const next of lazy) files.add(next);
  }
  return files;
}
