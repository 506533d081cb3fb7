// What a customer sees and does on any screen.
import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { isWaiting } from './under-way';

export type Scope = Page | FrameLocator | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

/** A tap is painted before it is rendered. Without the wait, the next step could meet the screen that is leaving. */
export async function press(target: Locator, scope: Scope = target.page()) {
  await target.click();
  await scope.locator('[data-pressed]').waitFor({ state: 'detached' });
}

export const tap = (scope: Scope, name: string | RegExp) => press(button(scope, name), scope);

export const dialog = (scope: Scope, name?: string) => scope.getByRole('dialog', { name, exact: true });
export const textbox = (scope: Scope, name: string) => scope.getByRole('textbox', { name });

/** Counts the documents that the page asks for from now on. */
export function countLoads(page: Page) {
  let loads = 0;
  page.on('request', (request) => void (request.isNavigationRequest() && loads++));
  return () => loads;
}

/** Moves an installed clock on in steps until the condition holds. No step hurries a real answer into a timeout. */
export function passTimeUntil(page: Page, condition: () => unknown, stepMs = 1_000) {
  const step = async () => {
    if (await condition()) return true;
    if (isWaiting(page)) return false;
    // A step that meets a reload is lost with its document.
    await page.clock.runFor(stepMs).catch(() => undefined);
    return false;
  };
  return expect.poll(step, { intervals: [50], timeout: 45_000 }).toBe(true);
}

export async function expectNoSidewaysScroll(page: Page) {
  const excess = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('[role=dialog], .sheet-body')].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...excess), 'pixels of sideways overflow').toBe(0);
}
