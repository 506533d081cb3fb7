import { expect, test } from './support/fixtures';

test.use({ persona: 'active' });

const sent = (app, name: string) => app.host.log.value.filter((it) => it.from === 'page' && it.name === name);

for (const [token, renewals] of [
  ['web', (app) => app.relay.calls('refresh')],
  ['app', (app) => sent(app, 'tokenExpire')],
] as const) {
  test(`an expired ${token} token is renewed, and the call repeated`, async ({ app }) => {
    await app.goto('{buy}/home');
    await app.see('Gói của Quý khách');
    await expect.poll(() => app.relay.calls('home').length && !app.relay.isBusy()).toBe(true);
    const before = app.relay.calls('detail').length;
    await app.host.account.expire(token);
    await app.tap('Quản lý');
    await app.see('Gói dịch vụ đăng ký');
    expect(renewals(app)).toHaveLength(1);
    expect(app.relay.calls('detail').length - before).toBeLessThanOrEqual(2);
  });
}

test('a preloaded page signs in and shows the route that the host gives', async ({ app }) => {
  await app.goto('/preload');
  expect(app.relay.calls('auth')).toEqual([]);
  app.host.initServices(app.path('{buy}/info-detail'));
  await app.see('Gói dịch vụ đăng ký');
});

test('/host-check runs its own checks, through a reload', async ({ app }) => {
  await app.goto('/host-check');
  await app.tap('Start');
  await app.see('9 of 15: Back');
  const verdicts = `[].map.call(document.querySelectorAll('.badge'), (badge) => badge.textContent)`;
  expect(await app.read(verdicts)).toEqual(Array(8).fill('pass'));
});
