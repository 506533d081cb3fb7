// What a page is waiting for in real time: its requests, and the host's answers.
import { expect, type Page } from '@playwright/test';

/** Whatever takes longer is being held on purpose, by a journey about a timeout. */
const HELD_AFTER_MS = 2_000;

const startTimes = new WeakMap<Page, Map<object, number>>();

/** Follows the page's requests. Returns a function that follows a piece of the host's work too. */
export function watchUnderWay(page: Page) {
  const started = new Map<object, number>();
  startTimes.set(page, started);
  page.on('request', (request) => void started.set(request, Date.now()));
  page.on('requestfinished', (request) => void started.delete(request));
  page.on('requestfailed', (request) => void started.delete(request));
  return (work: Promise<unknown>) => {
    started.set(work, Date.now());
    void work.finally(() => started.delete(work));
  };
}

export const isWaiting = (page: Page) =>
  [...(startTimes.get(page)?.values() ?? [])].some((start) => Date.now() - start < HELD_AFTER_MS);

export const untilAnswered = (page: Page) =>
  expect.poll(() => isWaiting(page), { intervals: [25] }).toBe(false);
