import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      {
        extends: './vite.config.ts',
        test: {
          name: 'pages',
          environment: 'jsdom',
          include: ['tests/{src,routes,simulator}/**/*.test.{ts,tsx}'],
          setupFiles: ['tests/support/setup-pages.ts'],
          testTimeout: 30_000,
          // Left to Node, these would load Preact's CommonJS build beside ours, and hooks would break.
          server: { deps: { inline: [/preact/, /node_modules\/(react|use-)/] } },
        },
      },
      {
        test: {
          name: 'node',
          include: ['tests/{contract,server,tools,cli,docs}/**/*.test.ts'],
          testTimeout: 30_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
