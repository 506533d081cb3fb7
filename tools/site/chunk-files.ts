import { SHELL, START, type Chunk, type PagesBundle } from '../pages/bundle.ts';

export const TERMS_CHUNK = 'purchase.terms-text';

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

/** The script that defines these chunks. Those in `styled` have their CSS in the page already. */
export function defineScript(bundle: PagesBundle, ids: string[], styled = false): string {
  const entries = ids.map((id) => {
    const { code, css } = chunkOf(bundle, id);
    const style = css && !styled ? `,${JSON.stringify(css)}` : '';
    // The brackets tell the engine that the function will run, so that it is parsed once and not twice.
    return `${JSON.stringify(id)}:[(function(module,exports,require,load){"use strict";${code}\n})${style}]`;
  });
  return `defineChunks({${entries.join(',')}});`;
}

/** Has Chromium 136 and later compile a whole file while it arrives, off the main thread, and not at the first tap. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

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
