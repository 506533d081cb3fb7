import { SHELL, START, type Chunk, type PagesBundle } from '../pages/bundle.ts';

export const TERMS_CHUNK = 'terms-text';

export function chunkOf({ chunks }: PagesBundle, id: string): Chunk {
  const chunk = chunks[id];
  if (!chunk) throw new Error(`The compiled pages have no chunk "${id}": build them again`);
  return chunk;
}

/** A chunk and all that it imports, each after its own imports, less those in `known`. */
export function closureOf(bundle: PagesBundle, id: string, known: Iterable<string> = []): string[] {
  const seen = new Set(known);
  const visit = (next: string): string[] => {
    if (seen.has(next)) return [];
    seen.add(next);
    return [...chunkOf(bundle, next).imports.flatMap(visit), next];
  };
  return visit(id);
}

export function shellChunks(bundle: PagesBundle) {
  const first = closureOf(bundle, START);
  return { first, rest: closureOf(bundle, SHELL, first) };
}

/** A chunk's code on lines of its own, so that its source map needs no more than the number of the first. */
export const asFunction = (code: string, parameters = '') =>
  // The brackets tell the engine that the function will run, so that it is parsed once and not twice.
  `(function(${parameters}){"use strict";\n${code}\n})`;

interface Defining {
  /** Their CSS is in the page already. */
  styled?: boolean;
  /** The chunk to run at once. */
  entry?: string;
}

/** The script that hands these chunks to the loader. */
export function defineScript(bundle: PagesBundle, ids: string[], { styled, entry }: Defining = {}): string {
  const entries = ids.map((id) => {
    const { code, css } = chunkOf(bundle, id);
    const style = css && !styled ? `,${JSON.stringify(css)}` : '';
    return `${JSON.stringify(id)}:[${asFunction(code, 'module,exports,require')}${style}]`;
  });
  return `defineChunks({${entries.join(',')}}${entry ? `,${JSON.stringify(entry)}` : ''});`;
}

/**
 * Has Chromium 136 and later compile a whole script at once, and not function by function at the first tap. A file is
 * compiled off the main thread while it arrives, and the shell while the page waits for its area and for sign-in.
 */
export const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

/**
 * One script for each `import()`, holding everything that its importers may not have loaded. A shared part can so
 * stand in several files, but no screen waits for a second round trip.
 */
export function lazyScripts(bundle: PagesBundle): Map<string, string> {
  const shell = Object.values(shellChunks(bundle)).flat();
  const importers = new Map<string, string[][]>();
  for (const [id, { lazyImports }] of Object.entries(bundle.chunks)) {
    for (const target of lazyImports)
      importers.set(target, [...(importers.get(target) ?? []), closureOf(bundle, id)]);
  }
  return new Map(
    [...importers]
      .filter(([id]) => !shell.includes(id))
      .map(([id, closures]) => {
        const certain = closures.reduce((common, closure) => common.filter((part) => closure.includes(part)));
        return [id, COMPILE_AHEAD + defineScript(bundle, closureOf(bundle, id, [...shell, ...certain]))];
      }),
  );
}
