import { join } from 'node:path';
import { mergeConfig } from 'vite';
import { startVitest } from 'vitest/node';
import { pagesConfig } from '../pages/config';
import { sourceFile, type Sources } from '../pages/sources';

/** Runs the tests in an operator's areas as our own screens' tests are run. Vitest sets the exit code. */
export async function runTests(sources: Required<Sources>, filters: string[]) {
  const support = (name: string) => sourceFile(sources, `tests/support/${name}.ts`);
  const config = mergeConfig(pagesConfig(sources, 'serve'), {
    // Its warnings are about the source maps of libraries.
    logLevel: 'error',
    cacheDir: join(sources.own.folder, 'node_modules/.cache/telco-webview-tests'),
    resolve: { alias: { 'telco-webview/testing': support('testing') } },
    server: { fs: { strict: false } },
  });
  const options = {
    config: false as const,
    run: true,
    root: sources.own.folder,
    include: sources.own.areas.map((area) => `areas/${area}/**/*.test.*`),
    environment: 'jsdom',
    setupFiles: [support('setup-pages')],
    testTimeout: 60_000,
    // Left to Node, a React library would load React itself, or a second copy of Preact.
    server: { deps: { inline: true as const } },
  };
  await startVitest('test', filters, options, { ...config, root: options.root });
}
