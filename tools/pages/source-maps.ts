import type { ChunkLines, SourceMaps } from '../../server/platform/site/source-maps.ts';
import { defaultSettings } from '../../src/contract/default-settings.ts';
import { assetScripts } from '../site/assets.ts';
import { renderPage } from '../site/page.ts';
import type { PagesBundle } from './bundle.ts';

/** Where the chunks stand in each served file. No setting adds a line to a page, so this holds for every operator. */
export function sourceMapsOf(bundle: PagesBundle, maps: SourceMaps['maps']): SourceMaps {
  function linesIn(text: string): ChunkLines {
    const lines: ChunkLines = {};
    for (const [id, { code }] of Object.entries(bundle.chunks)) {
      const at = text.indexOf(`\n${code}\n`);
      if (at >= 0) lines[id] = text.slice(0, at + 1).split('\n').length;
    }
    return lines;
  }
  const linesOfPage = (entry?: PagesBundle['routes'][number], view = '') =>
    linesIn(renderPage(bundle, defaultSettings, entry && { entry, view }).whole.html);
  return {
    build: bundle.build,
    maps,
    assets: Object.fromEntries([...assetScripts(bundle)].map(([id, script]) => [id, linesIn(script)])),
    pages: bundle.routes.flatMap((entry) =>
      Object.entries(entry.views).map(([view, route]) => ({ route, lines: linesOfPage(entry, view) })),
    ),
    fallback: linesOfPage(),
  };
}
