import { originalPositionFor, TraceMap, type EncodedSourceMap } from '@jridgewell/trace-mapping';
import { fillPath } from '../../../src/contract/route-paths';
import type { Settings } from '../../../src/contract/settings';
import { pagePatterns } from './route-pattern';

/** The line, counted from 1, on which each chunk of a served file starts. Each starts in the first column. */
export type ChunkLines = Record<string, number>;

/** `build/source-maps.json`. It stays in the package, and is no part of any site. */
export interface SourceMaps {
  build: string;
  /** A standard source map for each chunk. */
  maps: Record<string, EncodedSourceMap>;
  /** By the `<id>` of `/assets/<id>-<build>.js`. */
  assets: Record<string, ChunkLines>;
  /** A `route` is still without the operator's names. */
  pages: { route: string; lines: ChunkLines }[];
  fallback: ChunkLines;
}

/** As stack traces have them: both numbers count from 1, and an inline script's from the start of its page. */
export interface Position {
  path: string;
  line: number;
  column: number;
}

/** Gives the place in the sources for a place in a served file, or undefined for one of another build. */
export function sourceFinder(maps: SourceMaps, names: Settings['names']) {
  const pages = pagePatterns(maps.pages.map((page) => ({ ...page, route: fillPath(page.route, names) })));
  const traced = new Map(Object.entries(maps.maps).map(([id, map]) => [id, new TraceMap(map)]));

  function linesOf(path: string, build: string): ChunkLines {
    if (path.startsWith('/assets/'))
      return Object.entries(maps.assets).find(([id]) => path === `/assets/${id}-${build}.js`)?.[1] ?? {};
    return pages.find(({ pattern }) => new RegExp(pattern).test(path))?.lines ?? maps.fallback;
  }

  return (build: string, { path, line, column }: Position): (Position & { name?: string }) | undefined => {
    // An operator's own terms add an ending to the name of the build.
    if (!build.startsWith(maps.build) || column < 1) return undefined;
    const [id = '', first = 0] =
      Object.entries(linesOf(path, build))
        .sort((a, b) => a[1] - b[1])
        .findLast(([, start]) => start <= line) ?? [];
    const map = traced.get(id);
    const found = map && originalPositionFor(map, { line: line - first + 1, column: column - 1 });
    if (!found?.source) return undefined;
    return { path: found.source, line: found.line, column: found.column + 1, name: found.name ?? undefined };
  };
}
