import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { expectNoSidewaysScroll } from './steps';

/** The screen as it stands passes axe, and fits 320 px with text at 200%. */
export async function expectPresentable(page: Page) {
  const size = page.viewportSize()!;
  // Tall enough for the whole screen: axe takes a row that has half scrolled under the bottom bar for a small target.
  await page.setViewportSize({ width: size.width, height: 1600 });
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

  const setText = (value: string) =>
    page.evaluate((to) => (document.documentElement.style.fontSize = to), value);
  await page.setViewportSize({ width: 320, height: 568 });
  await setText('200%');
  await expectNoSidewaysScroll(page);
  await setText('');
  await page.setViewportSize(size);
}
