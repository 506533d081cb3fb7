import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createServer, mergeConfig, type InlineConfig } from 'vite';
import type { Settings } from '../../src/contract/settings';
import { pagesConfig } from '../pages/config';
import { devPlugin } from '../pages/dev-plugin';
import { readRouteTable } from '../pages/route-table';
import { sourceFile, type Sources } from '../pages/sources';
import { PAGE_IMPORTS } from './packages';

/** Serves the pages from their sources, and tells the browser of each edit through `server`. */
export async function serveSources(sources: Required<Sources>, settings: Settings, server: Server) {
  const { root, own } = sources;
  const areas = join(own.folder, 'areas');
  const libraries = createRequire(join(areas, 'index.js')).resolve.paths('vite') ?? [];
  const modules = readRouteTable(root, own).filter(({ area }) => own.areas.includes(area));
  const config: InlineConfig = {
    configFile: false,
    clearScreen: false,
    cacheDir: join(own.folder, 'node_modules/.cache/telco-webview'),
    plugins: [devPlugin(sources, settings)],
    optimizeDeps: {
      // Vite does not look for the libraries of files that are in node_modules themselves, as ours are here.
      include: [...PAGE_IMPORTS, 'react', 'react-dom'],
      exclude: ['telco-webview'],
      entries: modules.map(({ module }) => sourceFile(sources, module)),
    },
    // The rest of the operator's folder may hold keys and a database.
    server: { middlewareMode: true, ws: { server }, fs: { allow: [root, areas, ...libraries] } },
  };
  return createServer(mergeConfig(pagesConfig(sources, 'serve'), config));
}
