import type { Plugin } from 'vite';
import { fillPath } from '../../src/contract/route-paths.ts';
import type { Settings } from '../../src/contract/settings.ts';
import { withSettings } from '../site/page-html.ts';
import { readRouteTable } from './route-table.ts';
import type { Sources } from './sources.ts';

/** While pages are served from their sources, this adds what a written site has: its settings and its list of routes. */
export const devPlugin = ({ root, own }: Sources, settings: Settings): Plugin => ({
  name: 'dev-site',
  transformIndexHtml: { order: 'pre', handler: (html) => withSettings(html, settings) },
  configureServer({ middlewares }) {
    middlewares.use('/manifest.json', (_request, response) => {
      const pages = readRouteTable(root, own)
        .filter(({ area }) => settings.areas?.includes(area) ?? true)
        .flatMap(({ area, views }) =>
          Object.values(views).map((template) => ({ area, route: fillPath(template, settings.names) })),
        );
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify({ pages }));
    });
  },
});
