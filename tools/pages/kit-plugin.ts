import type { Plugin } from 'vite';
import { sourceFile, type Sources } from './sources.ts';

/** Gives every area the one kit, and the one copy of each library that holds state, wherever its folder is. */
export const kitPlugin = (sources: Sources): Plugin => ({
  name: 'kit',
  config: () => ({
    resolve: {
      alias: { 'telco-webview/kit': sourceFile(sources, 'src/kit.ts') },
      dedupe: ['preact', '@preact/signals', 'superstruct'],
    },
    // An operator's folder may have settings of these kinds for other things.
    envDir: false,
    css: { postcss: {} },
  }),
  // Else an area would carry the styles and stores of every part that the kit lists.
  transform: { filter: { id: /\/src\/kit\.ts$/ }, handler: () => ({ moduleSideEffects: false }) },
});
