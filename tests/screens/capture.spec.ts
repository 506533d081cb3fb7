import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from '../journeys/support/fixtures';
import { audit } from './audit';
import { RARE_TOURS, TOURS, walk } from './catalogue';
import { indexPage, SIZES, tourPage, type Size } from './gallery';
import { layoutFaults } from './layout-faults';
import { setTextSize } from './text-size';

const ALL_TOURS = [...TOURS, ...RARE_TOURS];
const FOLDER = join(import.meta.dirname, '../../screenshots');
/** Past this, a long list only repeats itself. */
const TALLEST = 1200;
const SHEET_WIDTH = 2400;

async function resize(page: Page, { width, height, text }: Size) {
  await page.setViewportSize({ width, height });
  await setTextSize(page, text);
}

/** The whole screen with its bar at the end; under a sheet or a dialog, just what a phone shows. */
async function capture(page: Page, { width, height }: Size, path: string) {
  const whole = await page.evaluate(() => {
    scrollTo(0, 0);
    return document.querySelector('[role=dialog]') ? 0 : document.documentElement.scrollHeight;
  });
  if (whole > height) await page.setViewportSize({ width, height: Math.min(whole, TALLEST) });
  await page.screenshot({ path });
}

const hideToast = (page: Page, hidden: boolean) =>
  page.locator('.toast').evaluate((toast: HTMLElement, to) => (toast.hidden = to), hidden);

for (const tour of ALL_TOURS) {
  test(`screens of ${tour.name}`, async ({ openApp, server, context }) => {
    const folder = join(FOLDER, tour.name);
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true });
    const states: { name: string; file: string }[] = [];
    async function onState(name: string, page: Page) {
      const file = `${String(states.length + 1).padStart(2, '0')}-${name.toLowerCase().replace(/\W+/g, '-')}`;
      states.push({ name, file });
      // A tour is faster than a customer, so an earlier step's toast would linger over this one.
      await hideToast(page, !name.endsWith('toast'));
      for (const size of [...SIZES].reverse()) {
        await resize(page, size);
        expect.soft(await page.evaluate(layoutFaults), `${name}, at ${size.title}`).toEqual([]);
        await capture(page, size, join(folder, `${file}.${size.id}.png`));
      }
      if (RARE_TOURS.includes(tour)) expect.soft(await audit(page), name).toEqual([]);
      await hideToast(page, false);
    }
    await walk(tour, { openApp, server }, { onState });

    const sheet = await context.newPage();
    for (const size of SIZES) {
      const file = join(folder, `${size.id}.html`);
      await writeFile(file, tourPage(tour.name, size, states));
      await sheet.setViewportSize({ width: SHEET_WIDTH, height: 600 });
      await sheet.goto(pathToFileURL(file).href);
      await sheet.screenshot({ path: join(folder, `sheet.${size.id}.png`), fullPage: true });
    }
    await writeFile(join(FOLDER, 'index.html'), indexPage(ALL_TOURS.map(({ name }) => name)));
  });
}
