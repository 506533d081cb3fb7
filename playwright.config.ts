import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/browser.mjs';

/** The way from a cold start to a paid order, which `npm test` has time for. `npm run test:journeys` runs them all. */
const CORE = /[\\/](purchase|payment)\.spec\.ts$/;

/** What every suite of browser tests shares. */
export const browserTests = defineConfig({
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: '100%',
  // A journey that passes only on a second try has found a fault.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    // A service worker would hide requests from `page.route`. The journeys about it turn it on.
    serviceWorkers: 'block',
    // Each tap waits for its target to stop moving.
    contextOptions: { reducedMotion: 'reduce' },
    locale: 'vi-VN',
    // Far from Vietnam, so that a date shown in the device's zone is caught.
    timezoneId: 'America/Los_Angeles',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});

export default defineConfig(browserTests, {
  testDir: 'tests/journeys',
  projects: [
    { name: 'core', testMatch: CORE },
    { name: 'further', testIgnore: CORE },
  ],
});
