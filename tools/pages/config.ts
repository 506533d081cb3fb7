import preact from '@preact/preset-vite';
import type { UserConfig } from 'vite';
import { bundlePlugin, chunkName } from './bundle-plugin.ts';
import { EARLY_TAP, LOADER, SERVICE_WORKER, START } from './bundle.ts';
import { contractPlugin } from './contract-plugin.ts';
import { kitPlugin } from './kit-plugin.ts';
import { routesPlugin } from './routes-plugin.ts';
import type { Sources } from './sources.ts';

const OLDEST_ENGINES = ['chrome56', 'ios12'];
const ENTRIES = {
  [EARLY_TAP]: 'src/early-tap.ts',
  [LOADER]: 'src/loader.ts',
  [START]: 'src/start.ts',
  [SERVICE_WORKER]: 'worker/service-worker.ts',
};

/** How Vite compiles, serves and tests the pages: ours alone, or with an operator's own areas. */
export const pagesConfig = (sources: Sources, command: 'build' | 'serve'): UserConfig => ({
  root: sources.root,
  // Library mode leaves this to the library's user, and React libraries read it.
  define: command === 'build' ? { 'process.env.NODE_ENV': '"production"' } : {},
  publicDir: false,
  // Vitest would otherwise give a React library its CommonJS build, with a second copy of Preact.
  resolve: { conditions: ['module', 'browser', 'development|production'] },
  plugins: [preact(), kitPlugin(sources), routesPlugin(sources), contractPlugin(), bundlePlugin(sources)],
  build: {
    target: OLDEST_ENGINES,
    cssTarget: OLDEST_ENGINES,
    outDir: 'build',
    emptyOutDir: false,
    // Library mode leaves import() bare. Chromium 56 has no ES modules, so src/loader.ts runs the chunks.
    lib: { entry: ENTRIES, formats: ['cjs'] },
    cssCodeSplit: true,
    sourcemap: 'hidden',
    reportCompressedSize: false,
    rolldownOptions: {
      // The console, which never loads in production, has an eval.
      checks: { eval: false, bundlerTimings: false },
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      // So the first script and the shell each stay whole, and lend their modules to the chunks that follow.
      preserveEntrySignatures: 'allow-extension',
      output: {
        strict: false,
        minifyInternalExports: true,
        generatedCode: { symbols: false },
        entryFileNames: '[name].js',
        chunkFileNames: (chunk) => chunkName(sources, chunk),
      },
    },
  },
});
