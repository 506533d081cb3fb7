import { createHash } from 'node:crypto';
import { pagePatterns } from '../../server/platform/site/route-pattern';
import { expect, test as base } from './support/fixtures';
import * as form from './support/purchase-steps';
import { startRelay } from './support/relay';
import { sampleRelease } from './support/sites';
import { button, dialog, tap } from './support/steps';

let one, two, off, relay;
base.beforeAll(async () => {
  [one, two, off] = await Promise.all([
    sampleRelease('Bản Một'),
    sampleRelease('Bản Hai'),
    sampleRelease('Bản Tắt', { cacheOnDevice: false }),
  ]);
});

const test = base.extend({
  /** Closes the last web view and opens another, on the same phone. */
  visit: async ({ openApp, server }, use) => {
    relay = await startRelay(server.origin);
    relay.deploy(one);
    let last;
    await use(async (options = {}) => {
      await last?.page.close();
      relay.paths.length = 0;
      last = await openApp({
        server: { ...server, origin: relay.origin },
        customer: last?.customer,
        ...options,
      });
      return last;
    });
    relay.close();
  },
});
test.use({ serviceWorkers: 'allow' });

const workerOf = ({ page }) =>
  page.evaluate(async () => {
    const found = await navigator.serviceWorker.getRegistration();
    return found?.waiting ? 'waiting' : (found?.active?.state ?? 'none');
  });
const untilWorker = (app, state: string) => expect.poll(() => workerOf(app)).toBe(state);
const expectRelease = ({ page }, product: string) => expect(page.locator('h1')).toHaveText(product);
const cachedPaths = ({ page }) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url.replace(location.origin, ''));
  });
const siteRequests = () => relay.paths.filter((path) => !/^\/(api\/|sw\.js)/.test(path));

async function buy(app) {
  await tap(app.page, 'Đăng ký ngay');
  await tap(app.page, 'Xác nhận');
  await app.pay();
  await form.trackOrder(app, '150.000đ');
}

test('a second visit opens from the device, asks for its prices, and keeps only the site', async ({
  visit,
}) => {
  await untilWorker(await visit(), 'activated');
  const app = await visit({ path: '{buy}/home?token=sample-link-token' });
  await buy(app);
  expect(siteRequests()).toEqual([]);
  expect(relay.calls('get_list_sa_services')).toHaveLength(2);
  expect(one.manifest.files.map(({ path }) => path)).toEqual(expect.arrayContaining(await cachedPaths(app)));
});

test('once home has been seen, every purchase screen opens with no code from the network', async ({
  visit,
}) => {
  await untilWorker(await visit({ persona: 'active' }), 'activated');
  for (const [view, text] of [
    ['info-detail', 'Số hợp đồng'],
    ['history', 'Lịch sử đơn hàng'],
    ['package-buy-more', 'SHĐ:'],
    ['package', '12 tháng'],
    ['vat', 'Họ tên khách hàng'],
  ]) {
    const { page } = await visit({ path: `{buy}/${view}` });
    await expect(page.getByText(text).first()).toBeVisible();
    expect(siteRequests()).toEqual([]);
  }
});

test('with no network, a page that was seen and one that was not both open, say so, and go on once it is back', async ({
  visit,
  context,
}) => {
  await untilWorker(await visit(), 'activated');
  await context.addInitScript(`Object.defineProperty(navigator, 'onLine', { value: false })`);
  for (const [path, landmark] of [
    ['{buy}/home', 'Chỉ từ'],
    ['{buy}/history', 'chưa có giao dịch'],
  ]) {
    const mend = relay.cutOff();
    const { page } = await visit({ path });
    await expect(dialog(page)).toContainText('kết nối');
    await expect(button(dialog(page), 'Thử lại')).toBeVisible();
    await expect(page.getByText('đăng nhập')).toBeHidden();
    mend();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText(landmark)).toBeVisible();
    await expect(dialog(page)).toBeHidden();
  }
});

test('a deploy, and then its rollback, each arrive by the visit after next', async ({ visit, context }) => {
  await untilWorker(await visit(), 'activated');
  for (const [site, before, after] of [
    [two, 'Bản Một', 'Bản Hai'],
    [one, 'Bản Hai', 'Bản Một'],
  ]) {
    relay.deploy(site);
    const next = await visit();
    await expectRelease(next, before);
    await untilWorker(next, 'waiting');
    const downloaded = relay.paths.filter((path) =>
      /^\/assets\/main-|^\/telco\/(?!safe-go-buy\/home$)/.test(path),
    );
    // A rollback finds the shell in the HTTP cache.
    expect(downloaded).toEqual(site === two ? [`/assets/main-${two.manifest.build}.js`] : []);
    await next.page.close();
    const newest = context.serviceWorkers().at(-1);
    await expect.poll(() => newest.evaluate('serviceWorker.state')).toBe('activated');
    await expectRelease(await visit(), after);
    expect(siteRequests()).toEqual([]);
  }
});

test('a release waits while a payment is open, even over a reload', async ({ visit }) => {
  await untilWorker(await visit(), 'activated');
  const app = await visit();
  await tap(app.page, 'Đăng ký ngay');
  await tap(app.page, 'Xác nhận');
  const settle = await app.payLate();
  relay.deploy(two);
  await app.goto('{buy}/home');
  await untilWorker(app, 'waiting');
  await app.page.waitForLoadState('networkidle');
  await app.page.reload();
  await expectRelease(app, 'Bản Một');
  await settle();
  await expect(form.successSheet(app.page)).toBeVisible();
  expect(await workerOf(app)).toBe('waiting');
});

test('a cancelled order does not hold a release back in a web view that stays open', async ({ visit }) => {
  await untilWorker(await visit(), 'activated');
  const app = await visit();
  await tap(app.page, 'Đăng ký ngay');
  await tap(app.page, 'Xác nhận');
  await app.cancelPayment();
  await expect(button(app.page, 'Xác nhận')).toBeEnabled();
  relay.deploy(two);
  await app.goto('{buy}/home');
  await untilWorker(app, 'waiting');
  await expect(async () => {
    await app.page.evaluate(() => dispatchEvent(new Event('pagehide')));
    expect(await workerOf(app)).toBe('activated');
  }).toPass();
  await app.goto('{buy}/home');
  await expectRelease(app, 'Bản Hai');
});

test('a page whose code the server has lost reloads into the new release, whole', async ({
  visit,
  context,
}) => {
  await context.addInitScript(
    `Object.defineProperty(navigator, 'connection', { value: { saveData: true } })`,
  );
  const first = await visit();
  await untilWorker(first, 'activated');
  // The worker has not heard that this phone saves data, in which case it would have kept no form.
  await first.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) if (request.url.includes('.flow')) await cache.delete(request);
  });
  await (await context.newCDPSession(first.page)).send('Network.clearBrowserCache');
  // A cheap phone's storage is slower than the reload.
  await context.serviceWorkers()[0].evaluate(() => {
    const remove = Cache.prototype.delete;
    Cache.prototype.delete = async function (file) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      return remove.call(this, file);
    };
  });
  relay.deploy(two);
  const app = await visit();
  await tap(app.page, 'Đăng ký ngay');
  await expect(form.plan(app.page, 12)).toBeVisible();
  await expect(app.page.locator('html')).toHaveAttribute('data-build', two.manifest.build);
});

test('the off switch clears the phone', async ({ visit }) => {
  await untilWorker(await visit(), 'activated');
  relay.deploy(off);
  const next = await visit();
  await untilWorker(next, 'none');
  await expect.poll(() => cachedPaths(next)).toEqual([]);
  const later = await visit();
  await expectRelease(later, 'Bản Tắt');
  await buy(later);
  expect([await workerOf(later), await cachedPaths(later)]).toEqual(['none', []]);
  expect(off.manifest.pageCaching).toBeUndefined();
});

test('a host that ships the site answers all but the API from its package', async ({ visit, context }) => {
  // As docs/performance.md tells a host to.
  const { pages, fallback, files, headers } = one.manifest;
  await context.route(
    ({ pathname }) => !pathname.startsWith('/api/'),
    (route) => {
      const { pathname } = new URL(route.request().url());
      const page = route.request().isNavigationRequest()
        ? (pagePatterns(pages).find(({ pattern }) => new RegExp(pattern).test(pathname)) ?? fallback)
        : undefined;
      const file = files.find(({ path, immutable }) =>
        page ? path === page.file : immutable && path === pathname,
      );
      if (!file) return route.fulfill({ status: 404 });
      const body = Buffer.from(one.files.get(file.path).bytes);
      expect(createHash('sha256').update(body).digest('hex')).toBe(file.sha256);
      const contentType = `${page ? 'text/html' : 'text/javascript'}; charset=utf-8`;
      return route.fulfill({
        body,
        contentType,
        headers: { ...headers, ...(page && { 'Content-Security-Policy': page.csp }) },
      });
    },
  );
  const refused = context.waitForEvent('console', (message) => /fetching the script/.test(message.text()));
  const app = await visit();
  await buy(app);
  await refused;
  expect(relay.paths.filter((path) => !path.startsWith('/api/'))).toEqual([]);

  relay.deploy(two);
  const newer = await (await fetch(`${relay.origin}/manifest.json`)).json();
  expect(newer.files).not.toEqual(files);
});
