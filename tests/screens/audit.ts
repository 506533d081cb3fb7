import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { layoutFaults } from './layout-faults';
import { setTextSize } from './text-size';

// The engine alone: its Playwright wrapper would send and compile it again for every state.
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

declare const axe: typeof import('axe-core') | undefined;

async function axeFaults(tags: string[]) {
  if (typeof axe === 'undefined') return undefined;
  // axe would take a control that has half scrolled under a bar for a small target.
  const bars = [...document.querySelectorAll<HTMLElement>('.header, .footer')];
  for (const bar of bars) bar.style.position = 'static';
  const { violations } = await axe.run({
    runOnly: tags,
    resultTypes: ['violations'],
    selectors: false,
    preload: false,
  });
  for (const bar of bars) bar.style.position = '';
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}

/** Every fault of the screen as it stands: by axe, and in its layout at normal and at double text size. */
export async function audit(page: Page): Promise<string[]> {
  // A pressed button is dimmed until its tap has been painted.
  await page.locator('[data-pressed]').waitFor({ state: 'detached' });
  const run = () => page.evaluate(axeFaults, WCAG_22_AA);
  const violations = (await run()) ?? (await page.evaluate(`${AXE};0`).then(run)) ?? ['axe did not load'];
  const normal = await page.evaluate(layoutFaults);
  await setTextSize(page, 200);
  const large = await page.evaluate(layoutFaults);
  await setTextSize(page, 100);
  return [...violations, ...normal, ...large.map((fault) => `at 200% text, ${fault}`)];
}
