import type { Page } from '@playwright/test';

/** Keeps toasts of that duration on screen until the next page load. */
export const keepToasts = (page: Page, duration: number) =>
  page.evaluate(`{ const later = setTimeout;
    setTimeout = (run, ms) => (ms === ${duration} ? 0 : later(run, ms)); }`);
