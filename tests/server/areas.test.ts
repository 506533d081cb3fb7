import { describe, expect, onTestFinished, test } from 'vitest';
import { features, withinAreas } from '../../server/app';
import { partsOf } from '../../server/platform/feature-parts';
import { AREA_PATHS, missingAreaOf } from '../../src/contract/areas';
import { callPath } from '../../src/contract/call';
import { callsOf } from '../../src/contract/calls';
import { listNotifications } from '../../src/contract/care';
import { getOwnCode } from '../../src/contract/commission';
import { defaultSettings } from '../../src/contract/default-settings';
import { fillPath } from '../../src/contract/route-paths';
import { uploadKinds } from '../../src/contract/staff-imports';
import { menuSections } from '../../src/side-menu/entries';
import { describeApi } from '../../tools/api/openapi';
import { checkApi } from '../../tools/check-api/check-api';
import { readRouteTable } from '../../tools/pages/route-table';
import { ALWAYS_ON } from '../../tools/settings/check-areas';
import { checkSettings } from '../../tools/settings/check-settings';
import { lastingDatabase, startApi } from './harness';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const only = (...areas) => checkSettings({ areas, links: { app: 'app://open?route={route}' } }).settings;

async function serve(settings, env = {}) {
  const api = await startApi({ settings, env });
  onTestFinished(() => api.close());
  return api;
}

const ask = (me, entry) => {
  const path = callPath(entry, defaultSettings);
  return entry.event ? me.event(path, entry.event) : me.post(path);
};

describe('the setting', () => {
  test.each([
    [{ areas: [] }, 'areas is empty'],
    [{ areas: 'purchase' }, 'areas must be a list'],
    [{ areas: [7] }, 'areas.0 must be the name of an area'],
    [{ areas: ['store'] }, 'areas names "store", which is not an area. The areas are: purchase,'],
    [{ areas: ['constructor'] }, 'which is not an area'],
    [{ areas: ['shop'] }, 'areas has "shop", which needs "slip"'],
    [{ areas: ['collaborator'] }, 'which needs "commission"'],
    [{ areas: ['intro'] }, 'which needs "purchase"'],
    [
      { areas: ['care'], menu: { blog: '/shop?x=1' } },
      'menu.blog leads to /shop?x=1, but areas leaves out "shop"',
    ],
  ])('%j is refused', (value, problem) => {
    expect(checkSettings(value).problems).toEqual([expect.stringContaining(problem)]);
  });

  test('the purchase brings its guide, and an operator’s own area is named like any other', () => {
    const { settings, problems } = checkSettings({ areas: [' Purchase', 'bills', 'health'] }, ['bills']);
    expect(problems).toEqual([]);
    expect(settings.areas.toSorted()).toEqual(['purchase', 'bills', 'guide', ...ALWAYS_ON].sort());
  });

  test('every route belongs to the area whose folder holds it', () => {
    const settings = { ...defaultSettings, areas: [] };
    for (const { area, views } of readRouteTable(process.cwd())) {
      expect([...Object.keys(AREA_PATHS), ...ALWAYS_ON]).toContain(area);
      for (const route of Object.values(views))
        expect(missingAreaOf(fillPath(route, settings.names), settings), route).toBe(
          ALWAYS_ON.includes(area) ? undefined : area,
        );
    }
  });

  test('the side menu offers only what is on', () => {
    const ids = menuSections(only('appointments')).map((section) => section.map(({ id }) => id));
    expect(ids).toEqual([['commission-home', 'datlich', 'lichsu'], ['logout']]);
  });
});

describe('what is left out', () => {
  const settings = only('purchase');

  test('is not served, imported or checked', async () => {
    const api = await serve(settings);
    const me = await api.signIn('active');
    expect((await me.event(paths.cart, 'update')).http).toBe(404);
    expect((await ask(me, getOwnCode)).http).toBe(404);
    const staff = await staffOn(api, 'admin');
    const file = { kind: 'products', name: 'a.csv', content: '', dry_run: true };
    expect((await staff.ask('import', file)).msg).toBe('Hệ thống này không dùng loại dữ liệu đó.');
    expect(uploadKinds(only('incident'))).toEqual(['contracts', 'incidents', 'statement']);

    const fetch = (url, init) => api.app.request(url, init);
    const results = await checkApi({ origin: 'http://localhost', appToken: me.appToken, settings, fetch });
    expect([...new Set(results.map(({ area }) => area))]).toEqual(['session', 'purchase']);
    expect(results.filter(({ outcome }) => outcome === 'failed')).toEqual([]);
  });

  test('is not described', () => {
    const { paths: described, webhooks } = describeApi(settings, '1');
    const tags = Object.values(described).flatMap((path) => Object.values(path).flatMap(({ tags }) => tags));
    expect([...new Set(tags)]).toEqual(['session', 'purchase', 'telemetry', 'gateways', 'staff', 'operator']);
    expect(Object.keys(webhooks).join()).not.toMatch(/order\.|appointment|advice/);
    expect(callsOf(only('shop', 'slip')).map(({ name }) => name)).toContain('purchase.listWards');
  });

  test('runs no job and makes no link, while the jobs that settle money go on', () => {
    const running = withinAreas(features, only('care'));
    const stopped = [...partsOf(features, 'jobs').keys()].filter((job) => !partsOf(running, 'jobs').has(job));
    expect(stopped).toContain('expiry');
    expect(Object.keys(running.orders.jobs)).toEqual(Object.keys(features.orders.jobs));
    expect(partsOf(running, 'links').size).toBe(0);
  });
});

test('an order that was open when the shop was switched off is settled, shipped or refunded, and credited', async () => {
  const env = await lastingDatabase();
  const before = await startApi({ settings: only('shop', 'slip', 'commission'), env });
  const { addProduct, cartOf } = shopOn(before);
  const referrer = await before.signIn('new');
  const { referral_code: code } = (await ask(referrer, getOwnCode)).detail;
  const cart = await cartOf(await addProduct());
  const [paid, refunded] = [
    await cart.open({ referral_code: code }),
    await (await cartOf(await addProduct())).open(),
  ];
  await before.close();

  const api = await serve(only('purchase', 'care'), env);
  const staff = await staffOn(api, 'admin');
  const unfinished = async () => (await staff.get('session')).unfinished;
  expect(await unfinished()).toEqual([]);
  for (const id of [paid, refunded]) await api.pay(id);
  expect(await unfinished()).toEqual(['shop', 'commission']);

  const { items } = await staff.get('parcels', { stage: 'confirmed' });
  expect(items).toMatchObject([{ slip_url: '' }, { slip_url: '' }]);
  await staff.fulfil(items[0].code, 'packed', 'shipped', 'delivered');
  await staff.fulfil(items[1].code, 'cancelled');
  const [owed] = (await staff.get('review')).items;
  expect(owed.order_code).toBe(items[1].code);
  await staff.get('record-refund', { ...owed, reason: 'Đã chuyển khoản lại' });
  expect((await staff.get('review')).items).toEqual([]);
  const payout = { customer_id: referrer.customerId, amount: '5000', reference: 'CHI-1' };
  await staff.get('record-payout', payout);
  expect(await unfinished()).toEqual([]);

  const told = (await ask(await api.session(cart.me.appToken), listNotifications)).detail.items;
  expect(told.length).toBeGreaterThan(0);
  expect(told.map(({ route }) => route)).toEqual(told.map(() => ''));

  const again = await serve(only('shop', 'slip'), env);
  const later = await shopOn(again).cartOf(await shopOn(again).addProduct());
  expect((await later.order({ referral_code: code })).msg).toMatch(/^Mã giới thiệu không tồn tại/);
  const history = await (
    await again.session(cart.me.appToken)
  ).event(paths.order, 'get', { order_code: items[0].code });
  expect(history.status).toBe(1);
});
