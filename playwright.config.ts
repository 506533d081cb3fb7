import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/browser.mjs';

export default defineConfig({
  testDir: 'tests/journeys',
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
    // Each tap waits for its target to stop moving.
    contextOptions: { reducedMotion: 'reduce' },
    locale: 'vi-VN',
    // Far from Vietnam, so that a date shown in the device's zone is caught.
    timezoneId: 'America/Los_Angeles',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
