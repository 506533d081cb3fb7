import type { Plugin } from 'vite';
import { readRouteTable } from './route-table.ts';
import { sourceFile, type Sources } from './sources.ts';

const ID = 'virtual:routes';

/** Gives the shell the route table, with an `import()` for each entry: its only way to an area. */
export function routesPlugin(sources: Sources): Plugin {
  return {
    name: 'routes',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const groups = readRouteTable(sources.root, sources.own).map(
        ({ area, module, views, signIn, testing, trackedAs, prerender }) => {
          const data = JSON.stringify({
            area,
            views,
            signIn,
            testing,
            trackedAs,
            prerender: signIn && prerender,
          });
          return `{load:()=>import(${JSON.stringify(sourceFile(sources, module))}),${data.slice(1)}`;
        },
      );
      return `export const routeGroups=[${groups.join(',')}];`;
    },
    // An operator's folder lies outside what Vite watches by itself.
    configureServer({ watcher }) {
      if (sources.own) watcher.add(sourceFile(sources, 'areas/'));
    },
    handleHotUpdate({ file, server }) {
      if (file.endsWith('/routes.json')) void server.restart();
    },
  };
}
