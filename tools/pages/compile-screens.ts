import preact from '@preact/preset-vite';
import { build, type Plugin, type Rolldown } from 'vite';
import { kitPlugin } from './kit-plugin.ts';
import { readRouteTable } from './route-table.ts';
import { routesPlugin } from './routes-plugin.ts';
import { sourceFile, type Sources } from './sources.ts';

const ENTRY = '\0screens';

function entryPlugin(sources: Sources): Plugin {
  const modules = readRouteTable(sources.root, sources.own).flatMap(({ module, prerender }) =>
    prerender ? [module] : [],
  );
  const source = `
    import { renderScreen } from '/src/prerender.tsx';
    ${modules.map((module, index) => `import * as area${index} from ${JSON.stringify(sourceFile(sources, module))};`).join('')}
    const areas = { ${modules.map((module, index) => `'${module}': area${index}`).join()} };
    export const render = (module, view) => renderScreen(areas[module], view);`;
  return {
    name: 'screens-entry',
    enforce: 'pre',
    // A first render waits for nothing, so what is lazy stays out.
    resolveId: (id, _, { kind }) =>
      id === ENTRY ? id : kind === 'dynamic-import' ? { id: 'lazy', external: true } : undefined,
    load: (id) => (id === ENTRY ? source : undefined),
  };
}

/** The screens that are rendered when a site is written, as one CommonJS script: see tools/site/prerender.ts. */
export async function compileScreens(sources: Sources): Promise<string> {
  const { output } = (await build({
    root: sources.root,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [entryPlugin(sources), preact(), kitPlugin(sources), routesPlugin(sources)],
    ssr: { noExternal: true, target: 'webworker' },
    build: {
      ssr: true,
      write: false,
      minify: false,
      rolldownOptions: { input: ENTRY, output: { format: 'cjs' } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
