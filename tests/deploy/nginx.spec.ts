// An operator with names of its own: the pages on nginx, and our server in production on another origin.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { freePort } from '../../tools/postgres.mjs';
import { checkSettings } from '../../tools/settings/check-settings';
import { openApp } from '../journeys/support/app';
import { launch, mustRun, scratchFolder } from './support/command';
import { startNginx } from './support/nginx';
import { appToken, importPriceList, phoneOf, SECRETS, sendWebhook } from './support/operator';

let folder, settings, api, stopNginx, port;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = scratchFolder();
  port = await freePort();
  const apiPort = await freePort();
  const file = {
    names: { operator: 'maulink', svc: 'guard', intro: 'guard-intro', shop: 'store' },
    brand: { provider: 'Mẫu Link', product: 'Guard Plus', hotline: '1800 0000' },
    // Any host but localhost itself counts as production, and browsers resolve these names to loopback.
    environments: {
      production: { domain: `http://pages.localhost:${port}`, api: `http://api.localhost:${apiPort}` },
    },
    api: { auth: '/id', shoppingV2: '/commerce/v2', billing: '/pay' },
    bridge: { android: 'MauLinkApp' },
    terms: 'terms.txt',
  };
  ({ settings } = checkSettings(file));
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(file));
  writeFileSync(join(folder, 'terms.txt'), '# Điều khoản riêng\nNội dung của nhà mạng.');
  mustRun(['build', '--config', 'settings.json', '--out', 'site'], { cwd: folder });
  const env = { ...SECRETS, DATA_DIR: join(folder, 'data'), PORT: String(apiPort) };
  importPriceList(folder, env);
  api = await launch(['serve', '--production', '--config', 'settings.json', '--site', 'site'], {
    cwd: folder,
    env,
  });
  stopNginx = await startNginx(folder, port);
});

test.afterAll(async () => {
  await Promise.all([api?.stop(), stopNginx?.()]);
  rmSync(folder, { recursive: true, force: true });
});

const operator = (number) => ({
  origin: settings.environments.production.domain,
  settings,
  sandbox: {
    token: async () => ({
      token: await appToken(number),
      customerId: `C${number}`,
      phone: phoneOf(number),
      fullname: 'Khách Mẫu',
      tracking: {},
    }),
    settle: ({ orderId }) => sendWebhook(api.origin, orderId, settings),
  },
});

test('a customer buys through nginx', async ({ page }) => {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security|CORS/.test(message.text()) && faults.push(message.text()),
  );
  const app = await openApp(page, operator(1));
  await expect(page.getByText('Guard Plus').first()).toBeVisible();
  await page.getByRole('button', { name: 'Đăng ký ngay' }).click();
  await page.getByLabel('Số điện thoại sử dụng dịch vụ').fill(phoneOf(1));
  await page.getByRole('button', { name: 'Điều khoản' }).click();
  await expect(page.getByText('Nội dung của nhà mạng.')).toBeVisible();
  await app.back();
  await page.getByRole('button', { name: 'Xác nhận' }).click();
  await app.pay();
  await page.getByRole('button', { name: 'Theo dõi đơn hàng' }).click();
  await app.expectPath('/maulink/guard-go-buy/history');
  await expect(page.getByText('123.000đ')).toBeVisible();
  expect(app.api.calls('create_sa_order')[0].url()).toContain(
    `${settings.environments.production.api}/commerce/v2/`,
  );
  expect(faults).toEqual([]);
});

test('the testing doors of the pages are shut', async ({ page }) => {
  const app = await openApp(page, operator(2), { path: null });
  for (const path of ['/test', '/test/1', '/testcam']) {
    await app.goto(path);
    await expect(page.getByText('Không tìm thấy trang').first()).toBeVisible();
  }
  const stranger = await appToken(3);
  await app.goto(`{buy}/history?test=${stranger}&testDevtools=1`);
  await expect(page.getByText('Bạn chưa có giao dịch nào')).toBeVisible();
  expect(JSON.stringify(app.api.calls().map((call) => call.headers().token))).not.toContain(stranger);
  await expect(page.locator('#eruda')).toHaveCount(0);
});

test('nginx and our server answer every address alike', async () => {
  const manifest = JSON.parse(readFileSync(join(folder, 'site/manifest.json'), 'utf8'));
  const names = [
    ...Object.keys(manifest.headers),
    'Content-Security-Policy',
    'Cache-Control',
    'Content-Encoding',
  ];
  async function ask(origin, path) {
    const response = await fetch(origin + path, {
      headers: { Accept: 'text/html', 'Accept-Encoding': 'gzip' },
    });
    const body = await response.text();
    return response.ok
      ? { body, ...Object.fromEntries(names.map((name) => [name, response.headers.get(name)])) }
      : response.status;
  }
  const routes = manifest.pages.map(({ route }) => route.replace(/:\w+\??/g, 'Ab.12'));
  const missing = ['/assets/gone.js', '/nginx.conf', '/favicon.ico'];
  for (const path of [...routes, ...manifest.files.map((file) => file.path), '/no/such/page', ...missing]) {
    const answer = await ask(`http://127.0.0.1:${port}`, path);
    expect(answer, path).toEqual(await ask(api.origin, path));
    expect(answer === 404, path).toBe(missing.includes(path));
    if (routes.includes(path))
      expect(answer['Content-Security-Policy'], path).toMatch(/script-src(?![^;]*unsafe-)/);
  }
});
