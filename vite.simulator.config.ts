import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('simulator'),
  base: '/simulator/',
  cacheDir: here('.cache/simulator'),
  resolve: { alias: { react: 'preact/compat' } },
  build: { outDir: here('build/simulator'), emptyOutDir: true, modulePreload: false, assetsInlineLimit: 0 },
});
