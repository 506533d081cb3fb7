import { expect, test } from './support/fixtures';

test('a tap before the script is kept, and acted on once', async ({ app, view }) => {
  const sendRest = app.relay.holdScripts();
  await view.load(app.relay.origin + app.path('{buy}/home'));
  await app.tap('Đăng ký ngay');
  expect(await app.read(`document.querySelector('[data-pressed]').textContent`)).toBe('Đăng ký ngay');
  expect(await app.read(`document.documentElement.getAttribute('data-prerendered')`)).toBe('true');
  sendRest();
  await app.see('12 tháng');
  expect(app.relay.calls('get_list_contracts')).toHaveLength(1);
});

test('a second visit opens from the device, with new prices or with no network', async ({ app }) => {
  await app.goto('{buy}/home');
  await app.read('void navigator.serviceWorker.ready.then(function () { window.isInstalled = true; })');
  await expect.poll(() => app.read('window.isInstalled')).toBe(true);

  await app.leave();
  await app.goto('{buy}/home');
  await app.tap('Đăng ký ngay');
  await app.see('12 tháng');
  expect(app.relay.paths.filter((path) => /\/home$|purchase\.flow/.test(path) && !/api/.test(path))).toEqual(
    [],
  );
  expect(app.relay.calls('get_list_sa_services')).toHaveLength(2);

  await app.leave();
  app.relay.cutOff();
  await app.goto('{buy}/home');
  await app.see('Thử lại');
});

test('WebKit without a service worker, as in most apps, opens from its HTTP cache', async ({
  app,
  engine,
}) => {
  test.skip(engine.driver !== 'webkit', 'Chromium does not apply stale-while-revalidate to pages.');
  app.relay.refuse('/sw.js');
  await app.goto('{buy}/home');
  await app.leave();
  app.relay.cutOff();
  await app.goto('{buy}/home');
  await app.see('Thử lại');
});
