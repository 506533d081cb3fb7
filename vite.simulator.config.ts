import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** A page for a desktop browser, from the folder of that name to the path of that name. */
export const browserApp = (name: string) =>
  defineConfig({
    root: here(name),
    base: `/${name}/`,
    cacheDir: here(`.cache/${name}`),
    resolve: { alias: { react: 'preact/compat' } },
    build: { outDir: here(`build/${name}`), emptyOutDir: true, modulePreload: false, assetsInlineLimit: 0 },
  });

export default browserApp('simulator');
