// docs/own-api.md, followed with the installed package: its own settings, against an API that is not ours.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { defaultSettings } from '../../src/contract/default-settings';
import { freePort } from '../../tools/postgres.mjs';
import { openApp } from '../journeys/support/app';
import { mustRun, scratchFolder } from './support/command';
import { install, packed } from './support/install';
import { startNginx } from './support/nginx';
import { APP_TOKEN, PHONE, startOwnApi } from './support/own-api';

const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>';

let scratch, installed, api, origin, stopNginx;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  scratch = scratchFolder();
  installed = install(packed(scratch), join(scratch, 'operator'));
  const port = await freePort();
  // Any host but localhost itself counts as production, and browsers resolve this name to loopback.
  origin = `http://pages.localhost:${port}`;
  api = await startOwnApi(origin);
  const guide = readFileSync(join(installed.cwd, 'node_modules/telco-webview/docs/own-api.md'), 'utf8');
  const settings = /```json\n(.*?)```/s.exec(guide)[1].replace('https://webview.example.com', origin);
  writeFileSync(join(installed.cwd, 'settings.json'), settings);
  writeFileSync(join(installed.cwd, 'logo.svg'), LOGO);
  mustRun(
    ['build', '--config', 'settings.json', '--out', join(scratch, 'site'), '--api', api.origin],
    installed,
  );
  stopNginx = await startNginx(scratch, port);
});

test.afterAll(async () => {
  api?.stop();
  await stopNginx?.();
  rmSync(scratch, { recursive: true, force: true });
});

/** Not `run`, which would hold up the stand-in in this process. */
const check = (...args) =>
  promisify(execFile)(
    process.execPath,
    [
      installed.command,
      'check',
      'api',
      '--url',
      api.origin,
      '--token',
      APP_TOKEN,
      '--only',
      'purchase',
      '--json',
      ...args,
    ],
    { cwd: installed.cwd, env: {} },
  ).catch((failure) => failure);

test('a rebranded site sells through it', async ({ page }) => {
  const account = { token: APP_TOKEN, customerId: '1', phone: PHONE, fullname: 'Khách Mẫu', tracking: {} };
  const sandbox = { token: async () => account, settle: async ({ orderId }) => api.pay(orderId) };
  const app = await openApp(page, { origin, settings: defaultSettings, sandbox });
  await expect(page.getByText('Guard Go').first()).toBeVisible();
  const register = page.getByRole('button', { name: 'Đăng ký ngay' });
  await expect(register).toHaveCSS('background-color', 'rgb(179, 38, 30)');
  await expect
    .poll(() =>
      page
        .locator('img')
        .first()
        .evaluate((logo) => logo.naturalWidth),
    )
    .toBeGreaterThan(0);
  await register.click();
  await page.getByLabel('Số điện thoại sử dụng dịch vụ').fill(PHONE);
  await page.getByRole('button', { name: 'Xác nhận' }).click();
  await app.pay();
  await page.getByRole('button', { name: 'Theo dõi đơn hàng' }).click();
  await app.expectPath('{buy}/history');
  await expect(page.getByText('123.000đ')).toBeVisible();
  await expect(page.getByText('Thành công')).toBeVisible();
});

test('the checker passes it with the settings, and names both differences without them', async () => {
  const withSettings = await check('--config', 'settings.json', '--origin', origin, '--write');
  expect(JSON.parse(withSettings.stdout).results.filter(({ outcome }) => outcome === 'failed')).toEqual([]);
  expect(withSettings.code).toBeUndefined();
  expect(JSON.parse(withSettings.stdout).results).toContainEqual(
    expect.objectContaining({ check: 'CORS', outcome: 'passed' }),
  );

  const without = await check();
  expect(without.code).toBe(1);
  expect(without.stdout).not.toContain(APP_TOKEN);
  expect(JSON.parse(without.stdout).results.filter(({ outcome }) => outcome === 'failed')).toMatchObject([
    { check: 'purchase.getHistory', findings: [{ field: 'detail[].paymentStatus' }] },
    { check: 'purchase.listPackages', findings: [{ came: '404' }] },
  ]);
});

test("the package ships the contract's types", () => {
  const folder = join(installed.cwd, 'node_modules/telco-webview');
  const { types } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect(readFileSync(join(folder, types), 'utf8')).toContain("'purchase.getHistory': { request:");
});
