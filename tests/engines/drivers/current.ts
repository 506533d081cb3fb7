import { chromium } from '@playwright/test';
import { launchOptions } from '../../../tools/browser.mjs';
import { SCREEN } from '../../../tools/engines/catalogue.mjs';
import { readConsoleLine, withConsoleBridge } from './console-bridge';
import type { Driver, DriverOptions } from './driver';

export async function startCurrent(options: DriverOptions): Promise<Driver> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: SCREEN });
  await page.addInitScript(withConsoleBridge(options));
  page.on('console', (message) => readConsoleLine(message.text(), options));
  return {
    platform: 'android',
    load: (url) => page.goto(url, { waitUntil: 'commit' }),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
