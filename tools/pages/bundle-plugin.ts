import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import type { Chunk, PagesBundle } from './bundle.ts';
import { compileScreens } from './compile-screens.ts';
import { readRouteTable } from './route-table.ts';
import { sizeSamples } from './size-samples.ts';
import { sourceMapsOf } from './source-maps.ts';
import { sourceName, type Sources } from './sources.ts';

const idOf = (fileName: string) => basename(fileName, '.js');

/** `routes/care/screens.tsx` becomes `care.screens`, so that an area's budget can name all of its files. */
export function chunkName(sources: Sources, chunk: Rolldown.PreRenderedChunk): string {
  const area = /^(?:routes|areas)\/([^/]+)\//.exec(
    sourceName(sources, chunk.facadeModuleId ?? chunk.moduleIds.at(-1) ?? ''),
  )?.[1];
  return area ? `${area}.[name].js` : '[name].js';
}

const readTemplate = (root: string) =>
  readFileSync(join(root, 'index.html'), 'utf8')
    .replace(/<!-- .*? -->/g, '')
    .replace(/>\s+</g, '><')
    .replaceAll(' />', '>')
    .trim();

function chunkFrom(file: Rolldown.OutputChunk, output: Rolldown.OutputBundle): Chunk {
  const sheets = [...(file.viteMetadata?.importedCss ?? [])].map((name) => output[name]);
  return {
    code: file.code,
    css: sheets.map((sheet) => (sheet?.type === 'asset' ? String(sheet.source).trim() : '')).join(''),
    imports: file.imports.map(idOf),
    lazyImports: file.dynamicImports.map(idOf),
  };
}

/** Gathers Rolldown's CommonJS output into `pages.json`, with its source maps and what the size budgets weigh. */
export function bundlePlugin(sources: Sources): Plugin {
  const { root, own } = sources;
  return {
    name: 'pages-bundle',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, output) {
        const files = Object.values(output).filter((file) => file.type === 'chunk');
        const byId = <T>(read: (file: Rolldown.OutputChunk) => T) =>
          Object.fromEntries(files.map((file) => [idOf(file.fileName), read(file)]));
        const byModule = new Map(files.map((file) => [sourceName(sources, file.facadeModuleId ?? ''), file]));
        for (const [name, file] of byModule) {
          // The compiler would wrap the loader's promise of a CommonJS library as if it were the library.
          if (file.isDynamicEntry && name.startsWith('node_modules/'))
            this.error(`${name} is imported lazily: import() a module of ours that wraps it`);
        }
        for (const file of files) {
          const missing = file.imports.find((name) => !(name in output));
          if (missing) this.error(`${idOf(file.fileName)} imports "${missing}", which was not found`);
        }
        const chunks = byId((file) => chunkFrom(file, output));
        const bundle: PagesBundle = {
          // Chunks call each other by minified names, so they fit only their own build and all share its hash.
          build: createHash('sha256').update(JSON.stringify(chunks)).digest('hex').slice(0, 10),
          template: readTemplate(root),
          chunks,
          screens: await compileScreens(sources),
          routes: readRouteTable(root, own).map((entry) => ({
            ...entry,
            chunk: idOf(
              byModule.get(entry.module)?.fileName ??
                this.error(`${entry.module} must be imported by its routes.json alone`),
            ),
          })),
        };
        const maps = byId(({ map }) => ({
          version: 3 as const,
          names: map?.names ?? [],
          sources: (map?.sources ?? []).map((source) =>
            sourceName(sources, join(root, 'build', source ?? '')),
          ),
          mappings: map?.mappings ?? '',
        }));

        for (const fileName of Object.keys(output)) Reflect.deleteProperty(output, fileName);
        const emit = (fileName: string, source: string) => this.emitFile({ type: 'asset', fileName, source });
        emit('pages.json', JSON.stringify(bundle));
        emit('source-maps.json', JSON.stringify(sourceMapsOf(bundle, maps)));
        for (const [name, source] of sizeSamples(bundle)) emit(`size/${name}`, source);
      },
    },
  };
}
