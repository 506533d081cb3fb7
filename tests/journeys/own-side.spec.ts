// What an operator does with an app or an API of their own.
import { writeFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import * as form from './support/purchase-steps';
import { button, tap } from './support/steps';

function settingsFile(settings: object) {
  const file = test.info().outputPath('settings.json');
  writeFileSync(file, JSON.stringify(settings));
  return { CONFIG_FILE: file };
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
