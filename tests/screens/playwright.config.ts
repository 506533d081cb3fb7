import { defineConfig } from '@playwright/test';
import { browserTests } from '../../playwright.config';
import { launchOptions } from '../../tools/browser.mjs';

const launch = launchOptions();

export default defineConfig(browserTests, {
  testDir: '.',
  timeout: 600_000,
  outputDir: '../../test-results/screens',
  // A phone draws its text without coloured fringes.
  use: { launchOptions: { ...launch, args: [...launch.args, '--disable-lcd-text'] } },
});
