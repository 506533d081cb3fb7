import type { CDPSession, Page } from '@playwright/test';

const sessions = new WeakMap<Page, CDPSession>();

/** Sets the browser's own text size, which media queries in em also follow. */
export async function setTextSize(page: Page, percent: number) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const standard = (16 * percent) / 100;
  await sessions.get(page)?.send('Page.setFontSizes', { fontSizes: { standard } });
  const applied = await page.evaluate(() => getComputedStyle(document.documentElement).fontSize);
  if (applied !== `${standard}px`) throw new Error(`The text size is ${applied}, not ${percent}%.`);
}
