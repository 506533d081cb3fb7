import { eachMapping, TraceMap } from '@jridgewell/trace-mapping';

/** @typedef {Record<string, number>} Sizes Minified characters, by module. */

/**
 * Shares out the code of these chunks among their modules, by the source maps.
 * @param {string[]} ids
 * @param {import('../pages/bundle.ts').PagesBundle['chunks']} chunks
 * @param {import('../../server/platform/site/source-maps.ts').SourceMaps['maps']} maps
 */
export function moduleSizes(ids, chunks, maps) {
  /** @type {Sizes} */
  const sizes = {};
  /** @type {(name: string, length: number) => void} */
  const add = (name, length) => void (length && (sizes[name] = (sizes[name] ?? 0) + length));
  for (const id of ids) {
    const [chunk, map] = [chunks[id], maps[id]];
    if (!chunk || !map) continue;
    const lineStarts = [0, ...Array.from(chunk.code.matchAll(/\n/g), ({ index }) => index + 1)];
    let [owner, from] = ['(links between chunks)', 0];
    eachMapping(new TraceMap(map), ({ source, generatedLine, generatedColumn }) => {
      const at = (lineStarts[generatedLine - 1] ?? 0) + generatedColumn;
      add(owner, at - from);
      [owner, from] = [source ?? owner, at];
    });
    add('(links between chunks)', chunk.code.length - from);
    add(`(CSS of ${id})`, chunk.css.length);
  }
  return Object.fromEntries(Object.entries(sizes).sort());
}

/**
 * A line for each module that is new or larger, the largest growth first.
 * @param {Sizes} before
 * @param {Sizes} now
 */
export const growth = (before, now) =>
  Object.entries(now)
    .map(([name, size]) => ({ name, more: size - (before[name] ?? 0) }))
    .filter(({ more }) => more > 0)
    .sort((a, b) => b.more - a.more)
    .map(({ name, more }) => `${`+${more}`.padStart(7)}  ${name}${name in before ? '' : ' (new here)'}`);
