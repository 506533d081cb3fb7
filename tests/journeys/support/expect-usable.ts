import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { expectNoSidewaysScroll } from './steps';

/** 320 px wide, with text at 200%. */
export async function useSmallScreenAndLargeText(page: Page) {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

/** What is on screen has loaded, fits the width, and meets WCAG 2.2 AA as far as axe can tell. */
export async function expectUsable(page: Page) {
  await expect(page.locator('.skeleton')).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}
