import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/**
 * Starting jsdom or importing the server takes longer than most files' tests, so the files of a project share their
 * worker. The setup files give each a clean slate.
 */
const SHARED_WORKER = { isolate: false, testTimeout: 30_000 } as const;

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      {
        extends: './vite.config.ts',
        test: {
          ...SHARED_WORKER,
          name: 'pages',
          environment: 'jsdom',
          include: ['tests/{src,routes,simulator}/**/*.test.{ts,tsx}'],
          setupFiles: ['tests/support/clean-slate.ts', 'tests/support/setup-pages.ts'],
          // Left to Node, these would load Preact's CommonJS build beside ours, and hooks would break.
          server: { deps: { inline: [/preact/, /node_modules\/(react|use-)/] } },
        },
      },
      {
        test: {
          ...SHARED_WORKER,
          name: 'node',
          setupFiles: ['tests/support/clean-slate.ts'],
          include: ['tests/{contract,server,tools,cli,docs,simulation}/**/*.test.ts'],
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
