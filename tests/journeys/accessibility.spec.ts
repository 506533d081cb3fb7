import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { exec } from 'preact-iso/router';
import { fillPath } from '../../src/contract/route-paths';
import { readRouteTable } from '../../tools/pages/route-table';
import { audit } from '../screens/audit';
import { TOURS, walk } from '../screens/catalogue';
import { expect, test } from './support/fixtures';
import { tap } from './support/steps';

const ROUTES = new Map(
  readRouteTable(join(import.meta.dirname, '../..')).flatMap(({ area, views }) =>
    Object.entries(views).map(([view, route]) => [`${area}/${view}`, route]),
  ),
);

test.use({ viewport: { width: 320, height: 568 } });

test('the catalogue of screens has a tour for every route', () => {
  expect(new Set(TOURS.flatMap(({ views }) => views))).toEqual(new Set(ROUTES.keys()));
});

for (const tour of TOURS) {
  test(`every state of ${tour.name} meets WCAG 2.2 AA and fits 320 px, also at 200% text`, async ({
    openApp,
    server,
  }) => {
    const paths: string[] = [];
    const faults: string[] = [];
    async function onState(name: string, page: Page) {
      paths.push(new URL(page.url()).pathname);
      faults.push(...(await audit(page)).map((fault) => `${name}: ${fault}`));
    }
    await walk(tour, { openApp, server }, { onState, firstLoadOnly: true });
    expect(faults).toEqual([]);
    const wasSeen = (view: string) =>
      paths.some((path) => exec(path, fillPath(ROUTES.get(view), server.settings.names)));
    expect(tour.views.filter(wasSeen)).toEqual(tour.views);
  });
}

test('the audit finds each kind of fault, and motion unless it is reduced', async ({ openApp, page }) => {
  await openApp();
  await tap(page, 'Xem chi tiết');
  const motion = () => page.getByRole('dialog').evaluate((sheet) => getComputedStyle(sheet).animationName);
  expect(await motion()).toBe('none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await motion()).not.toBe('none');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await tap(page, 'Đóng');

  await page.evaluate(() => {
    const add = (tag: string, cssText: string) => {
      const element = document.querySelector('main').appendChild(document.createElement(tag));
      element.style.cssText = cssText;
      return element;
    };
    add('button', 'width: 30px; height: 30px');
    add('div', 'width: 15rem; height: 1px');
    add('div', 'position: fixed; bottom: 0; height: 20px').animate({ opacity: [0, 1] }, 1e6);
  });
  const faults = (await audit(page)).join('\n');
  for (const fault of [
    'button-name',
    'smaller than 44 px',
    '200% text, overflows',
    'behind the bottom bar',
    'moves',
  ])
    expect(faults).toContain(fault);
});
