import { build } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startApi } from '../server/harness';

vi.mock('../../server/sandbox/sandbox', () => Promise.reject(new Error('loaded')));

test('a sandbox loads its folder, and production does not', async () => {
  await expect(startApi()).rejects.toMatchObject({ cause: { message: 'loaded' } });
  onTestFinished((await startApi({ production: true })).close);
});

test('the built command holds the whole sandbox in one file, which only an import() reaches', async () => {
  const { output } = await build({
    configFile: 'vite.node.config.ts',
    logLevel: 'error',
    build: { write: false },
  });
  const holders = output.filter(({ moduleIds = [] }) =>
    moduleIds.some((id) => id.includes('/server/sandbox/')),
  );
  expect(holders.map(({ fileName }) => fileName)).toEqual(['cli-sandbox.js']);
  expect(output.flatMap(({ imports = [] }) => imports)).not.toContain('cli-sandbox.js');
  expect(output.flatMap(({ dynamicImports = [] }) => dynamicImports)).toContain('cli-sandbox.js');
}, 60_000);
