import { expect, onTestFinished, test } from 'vitest';
import { defaultSettings } from '../../src/contract/default-settings';
import { GATEWAYS } from '../../src/contract/gateways';
import { appLink } from '../../src/contract/rules/app-link';
import { SHAPE } from '../../tools/settings/rules';
import { PAYMENTS, press, started } from './gateway-steps';
import { startApi } from './harness';

async function apiWith(app) {
  const api = await startApi({ settings: { ...defaultSettings, links: { ...defaultSettings.links, app } } });
  onTestFinished(api.close);
  return api;
}

const linkAt = async (api, url) => /href="(.*?)"/.exec(await (await api.app.request(url)).text())?.[1];

test.each(GATEWAYS)(
  'the page after %s leads to the order in the app, whatever the result',
  async (gateway) => {
    const api = await apiWith('myapp://pages?route={route}');
    for (const outcome of ['pay', 'cancel']) {
      const back = await press(api, (await started(api, gateway)).url, { outcome });
      expect(await linkAt(api, back)).toBe('myapp://pages?route=/telco/safe-go-buy/history');
    }
    expect(await linkAt(api, `${PAYMENTS}/return?orderId="><b>`)).toBe(
      'myapp://pages?route=/telco/safe-go-buy/home',
    );
  },
);

test('the page has no button where no link is set', async () => {
  expect(await linkAt(await apiWith(''), `${PAYMENTS}/return`)).toBeUndefined();
});

test.each([
  ['myapp://pages?route={route}&from=web', '/a?b=1&c=2', 'myapp://pages?route=/a%3Fb%3D1%26c%3D2&from=web'],
  [
    'https://app.example.com/open{route}',
    '/shop/history/DH1',
    'https://app.example.com/open/shop/history/DH1',
  ],
])('%s is a valid setting, and takes %s', (app, route, expected) => {
  expect([SHAPE.links.app.holds(app), appLink({ app }, route)]).toEqual([true, expected]);
});

test.each(['myapp://pages', '/open{route}', 'javascript://{route}', 'https://example.com{route}'])(
  '%s is refused as the link',
  (app) => expect(SHAPE.links.app.holds(app)).toBe(false),
);
