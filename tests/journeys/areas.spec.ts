import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, test as base } from './support/fixtures';
import * as form from './support/purchase-steps';
import type { Server } from './support/server';
import { customerOn, heading, openConsole } from './support/staff-steps';
import { press, tap } from './support/steps';

const NOT_FOUND = 'Không tìm thấy trang';

const test = base.extend<{ serverWith: (areas: string[]) => Promise<Server>; missing: string[] }>({
  serverWith: ({ ownServer }, use, { outputDir }) =>
    use((areas) => {
      mkdirSync(outputDir, { recursive: true });
      writeFileSync(join(outputDir, 'settings.json'), JSON.stringify({ areas }));
      return ownServer({ CONFIG_FILE: join(outputDir, 'settings.json') });
    }),
  /** Files and calls that the server does not know. */
  async missing({ context }, use) {
    const urls: string[] = [];
    context.on('response', (response) => void (response.status() === 404 && urls.push(response.url())));
    await use(urls);
  },
});

async function settled(page: Page) {
  await expect(page.locator('main').first()).toBeVisible();
  await expect(page.locator('.skeleton, [aria-busy=true], [data-pressed]')).toHaveCount(0);
}

const MENU = /^(Mở danh mục|Tùy chọn)$/;

/** The first link or button whose label is new. */
async function findNew(scope: Locator, seen: string[]) {
  const targets = scope.locator('a[href^="/"], button:enabled');
  const labels = await targets.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
  const index = labels.findIndex((label) => !seen.includes(label));
  return index < 0 ? undefined : { label: labels[index], target: targets.nth(index) };
}

/** Taps each link and button of a freshly opened page once, and also those of its menu. */
async function tapEverything(page: Page, open: () => Promise<void>, seen: string[], within = 'body') {
  for (;;) {
    let label;
    // A screen may still be leading on to another page when it first looks settled.
    await expect(async () => {
      await open();
      const found = await findNew(page.locator(within), seen);
      await found?.target.dispatchEvent('click', undefined, { timeout: 2000 });
      label = found?.label;
    }).toPass({ timeout: 30_000 });
    if (label === undefined) return;
    seen.push(label);
    await settled(page);
    await expect(page.getByText(NOT_FOUND), `"${label}" led to ${page.url()}`).toHaveCount(0);
    if (MENU.test(label))
      await tapEverything(page, () => open().then(() => tap(page, label)), seen, '[role=dialog]');
  }
}

for (const [areas, start] of [
  [['purchase'], '{buy}/home'],
  [['shop', 'slip', 'appointments'], '/{shop}'],
] as const) {
  test(`with only ${areas.join(', ')}, no tap in the site meets a dead link`, async ({
    serverWith,
    openApp,
    page,
    missing,
  }) => {
    test.slow();
    const server = await serverWith([...areas]);
    const app = await openApp({ server, persona: 'active', path: start });
    const { pages } = await server.sandbox.manifest();
    const routes = pages
      .filter(({ area }) => [...areas, 'guide'].includes(area) && area !== 'slip')
      .map(({ route }) => route.replace(/\/:\w+\?/, ''))
      .filter((route) => !route.includes(':') && !route.endsWith('-v2'));
    const seen = ['Đăng xuất'];
    for (const route of routes)
      await tapEverything(page, () => app.goto(route).then(() => settled(page)), seen);
    expect(seen.length).toBeGreaterThan(12);
    expect(missing).toEqual([]);
  });

  test(`with only ${areas.join(', ')}, no link in the console is dead`, async ({
    serverWith,
    page,
    missing,
  }) => {
    const server = await serverWith([...areas]);
    await customerOn(server, 'active');
    await openConsole(page, server, 'Quản trị');
    const places = new Set([page.url()]);
    for (const place of places) {
      await page.goto(place);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByText('Đang tải…')).toHaveCount(0);
      await expect(heading(page, NOT_FOUND), place).toHaveCount(0);
      const links = page.locator('a[href^="/staff/"]:not([href*="/api/"])');
      for (const href of await links.evaluateAll((all) => all.map((link) => link.href))) places.add(href);
    }
    const names = [...places].map((place) => new URL(place).pathname.split('/')[2]);
    expect(names).toEqual(expect.arrayContaining(['review', 'close', 'codes', 'customers']));
    for (const name of [
      'payouts',
      'incidents',
      'survey',
      'advice',
      areas[0] === 'shop' ? 'prices' : 'parcels',
    ])
      expect(names).not.toContain(name);
    expect(missing).toEqual([]);
  });
}

test('the purchase alone is bought and tracked, and the site holds nothing else', async ({
  serverWith,
  openApp,
  page,
  missing,
}) => {
  const server = await serverWith(['purchase']);
  const app = await openApp({ server });
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '150.000đ');
  expect(missing).toEqual([]);

  const { files } = await server.sandbox.manifest();
  const worker = await (await fetch(`${server.origin}/sw.js`)).text();
  for (const text of [worker, ...files.map(({ path }) => path)])
    expect(text).not.toMatch(/\/(shop|ctv|commission|collaborator|slip|billing|care|feedback)\b/);
  for (const route of ['/{shop}', '/ctv', '/commission']) {
    await app.goto(route);
    await expect(page.getByText(NOT_FOUND).first()).toBeVisible();
  }
});

test('the simulator opens the first area that is on, and offers no other', async ({ serverWith, page }) => {
  const server = await serverWith(['shop', 'slip']);
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto(`${server.origin}/simulator/`);
  const phone = page.frameLocator('iframe');
  await expect(phone.getByRole('searchbox')).toBeVisible();
  await expect(page.getByRole('button', { name: /safe-go-buy|\/ctv/ })).toHaveCount(0);
  await press(phone.getByRole('button', { name: 'Quay lại' }), page);
  await expect(page.locator('.app-home .tiles button')).toHaveText(['Cửa hàng']);
});
