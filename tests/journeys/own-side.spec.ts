// What an operator does with an app or an API of their own.
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { walkHostCheck } from './support/host-check-steps';
import * as form from './support/purchase-steps';
import { button, tap } from './support/steps';

function settingsFile(settings: object) {
  const file = test.info().outputPath('settings.json');
  writeFileSync(file, JSON.stringify(settings));
  return { CONFIG_FILE: file };
}

async function openHostCheck(page: Page, choices: string) {
  const phone = page.frameLocator('iframe');
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`/simulator/?${choices}`);
  await page.getByLabel('Address in the web view').fill('/host-check');
  await tap(page, 'Open');
  await expect(button(phone, 'Start')).toBeVisible();
  return phone;
}

test('with newestApp, an app numbered 1.0 speaks v2, pays the new way and manages its package', async ({
  openApp,
  ownServer,
  page,
}) => {
  const app = await openApp({ server: await ownServer(settingsFile({ newestApp: true })), version: '1.0.0' });
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
  await app.pay();
  await expect(form.successSheet(page)).toBeVisible();
  await app.goto('{buy}/info-detail');
  await expect(page.getByText('Đang hoạt động')).toBeVisible();
  expect([app.host.protocol, app.sent('paymentV2').length, app.sent('unreadable')]).toEqual(['v2', 1, []]);
});

test("the simulator sends the pages' calls to another API, with that API's token", async ({
  page,
  server,
  ownServer,
}) => {
  const api = await ownServer(settingsFile({ environments: { local: { domain: server.origin } } }));
  const { token } = await api.sandbox.token({ persona: 'active' });
  const phone = page.frameLocator('iframe');
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/simulator/');
  await page.getByLabel('API origin').fill(`${api.origin}/`);
  await page.getByLabel('Its token').fill(token);
  await tap(page, 'Use it');
  await tap(phone, 'Quản lý');
  await expect(phone.getByText('Đang hoạt động')).toBeVisible();
  expect(page.url()).not.toContain(token);

  await tap(page, 'Use sandbox');
  await expect(button(phone, 'Đăng ký ngay')).toBeVisible();
  await expect(button(page, 'Use sandbox')).toBeDisabled();
});

for (const [protocol, choices] of [
  ['v1', 'platform=android&version=7.2.0'],
  ['v2', 'platform=ios&version=9.1.0'],
  ['v3', 'platform=flutter&version=7.6.0'],
]) {
  test(`/host-check passes the simulator in ${protocol}`, async ({ page }) => {
    const phone = await openHostCheck(page, choices);
    const result = await walkHostCheck(phone, {
      back: () => tap(page, 'Device back'),
      cancelPayment: () => tap(page, 'Huỷ'),
      download: () =>
        Promise.all([page.waitForEvent('download'), phone.getByText('Download a file').click()]),
    });
    expect(result).toBe('14 passed, 0 failed, 1 untried');
    await expect(phone.getByRole('listitem').filter({ hasText: 'Protocol' })).toContainText(protocol);
  });
}

test("/host-check names the simulator's expired token and lost network", async ({ page, server }) => {
  const { customerId } = await server.sandbox.token({ persona: 'new', fresh: true });
  const phone = await openHostCheck(page, `customer=${customerId}`);
  const signIn = phone.getByRole('listitem').filter({ hasText: 'Sign-in' });
  await tap(page, 'Expire the app token');
  await expect(page.getByText('The app token expired')).toBeVisible();
  await tap(phone, 'Start');
  await expect(signIn).toContainText('token refused');

  for (const network of ['Offline', 'Dead connection']) {
    await openHostCheck(page, '');
    await page.getByLabel(network).check();
    await tap(phone, 'Start');
    await expect(signIn).toContainText('API unreachable');
  }
});
