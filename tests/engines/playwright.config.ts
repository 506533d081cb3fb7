import { defineConfig } from '@playwright/test';
import { browserTests } from '../../playwright.config';
import { ENGINES, TOO_OLD } from '../../tools/engines/catalogue.mjs';

// Playwright is only the runner here: it cannot attach to these engines, so drivers/ does.
export default defineConfig({
  ...browserTests,
  testDir: '.',
  outputDir: '../../test-results/engines',
  use: {},
  projects: [
    ...ENGINES.map((engine) => ({ name: engine.name, use: { engine }, testIgnore: 'too-old.spec.ts' })),
    { name: TOO_OLD.name, testMatch: 'too-old.spec.ts' },
  ],
});
