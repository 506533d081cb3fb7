import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { defaultSettings } from './src/contract/default-settings.ts';
import { bundlePlugin, chunkName } from './tools/pages/bundle-plugin.ts';
import { routesPlugin } from './tools/pages/routes-plugin.ts';
import { trimPlugin } from './tools/pages/trim-plugin.ts';
import { withSettings } from './tools/site/page-html.ts';

const root = import.meta.dirname;
const OLDEST_ENGINES = ['chrome56', 'ios12'];

export default defineConfig({
  root,
  publicDir: false,
  // Vitest would otherwise give a React library its CommonJS build, with a second copy of Preact.
  resolve: { conditions: ['module', 'browser', 'development|production'] },
  plugins: [
    preact(),
    routesPlugin(root),
    trimPlugin(),
    bundlePlugin(root),
    {
      name: 'dev-settings',
      transformIndexHtml: { order: 'pre', handler: (html) => withSettings(html, defaultSettings) },
    },
  ],
  build: {
    target: OLDEST_ENGINES,
    cssTarget: OLDEST_ENGINES,
    outDir: 'build',
    emptyOutDir: false,
    // Library mode leaves import() bare. Chromium 56 has no ES modules, so src/loader.ts runs the chunks.
    lib: { entry: 'src/start.ts', formats: ['cjs'] },
    cssCodeSplit: true,
    reportCompressedSize: false,
    rolldownOptions: {
      // The console, which never loads in production, has an eval.
      checks: { eval: false },
      output: {
        strict: false,
        minifyInternalExports: true,
        generatedCode: { symbols: false },
        entryFileNames: '[name].js',
        chunkFileNames: (chunk) => chunkName(root, chunk),
        codeSplitting: {
          // The first script and the shell each stay whole, with all that they import.
          groups: [
            { name: 'early', tags: ['$initial'], test: (id) => !id.endsWith('/start.ts'), priority: 1 },
            { name: 'shell', test: /src[\\/]shell[\\/](app\.tsx|start-shell\.ts)$/ },
          ],
        },
      },
    },
  },
});
