import { expect, test } from 'vitest';
import { ok } from '../support/fake-api';
import { fakeHost } from '../support/fake-host';
import { BUY, openPage } from '../support/open-page';

const open = (options = {}) =>
  openPage({ path: `${BUY}/history`, answers: { order_history: ok([]) }, ...options });

const lasting = [
  'trackingSessionId',
  'trackingHiToken',
  'trackingAppKey',
  'trackingUserUrl',
  'trackingErrorUrl',
  'customerId',
  'platformUser',
  'url_home',
  'appVer',
];
async function openWithData(version) {
  const page = await open({ host: fakeHost({ version }) });
  for (const key of [...lasting, 'save_data_vat', 'draft_purchase']) sessionStorage.setItem(key, 'x');
  for (const key of ['item_cart_1', 'key', 'merchantId', 'open_orders_shop', 'unanswered_1', 'other'])
    localStorage.setItem(key, 'x');
  return page;
}

test.each([
  ['7.5.0', 'Home'],
  ['7.5.1', 'backToHome'],
])('going home from app %s sends %s, and keeps exactly the lasting keys', async (version, message) => {
  const { host } = await openWithData(version);
  (await import('../../src/shell/leave')).goHome();
  expect(host.named(message)).toHaveLength(1);
  expect(Object.keys(sessionStorage).sort()).toEqual(
    [...lasting, 'webkit_token', 'refresh_token', 'webkit_info'].sort(),
  );
  expect(
    ['item_cart_1', 'key', 'open_orders_shop', 'unanswered_1', 'merchantId', 'other'].map((key) =>
      localStorage.getItem(key),
    ),
  ).toEqual(['x', 'x', 'x', 'x', '', null]);
});

test('logging out drops the tokens too', async () => {
  const { host } = await openWithData('9.1.0');
  (await import('../../src/shell/leave')).logOut();
  expect([host.named('logout').length, Object.keys(sessionStorage).sort()]).toEqual([1, [...lasting].sort()]);
});

test('the fatal marker reloads the page once', async () => {
  sessionStorage.setItem('error_status', '1');
  expect((await open()).reload).toHaveBeenCalledOnce();
  expect((await open()).reload).not.toHaveBeenCalled();
});
