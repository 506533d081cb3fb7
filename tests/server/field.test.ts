import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { startApi } from './harness';
import { staffOn } from './staff-steps';

/** Stands in for the maps of the build `new`. The journeys use real ones. */
const findSource = (build, { line }) => (build === 'new' ? { path: 'src/a.ts', line, column: 1 } : undefined);

async function start() {
  const api = await startApi({ pages: { build: 'new', sources: async () => findSource } });
  onTestFinished(api.close);
  const staff = await staffOn(api, 'support');
  async function reporter() {
    const { tracking } = await api.signIn();
    const send = (to, item) => api.post(tracking[to], [item], { Token: tracking.trackingHiToken });
    const pageOf = (facts) => ({
      visit: '1',
      build: 'new',
      engine: 'Chromium 56',
      app_version: '9.1.0',
      ...facts,
    });
    const segmentation = { type: 'click', target_type: 'apptoweb', target_id: '', session_id: '', id: '' };
    return {
      event: (external_id, facts = {}) =>
        send('trackingUserUrl', {
          key: 'action',
          customer_id: '',
          segmentation: { ...segmentation, external_id },
          page: pageOf(facts),
        }),
      error: (error, facts = {}) =>
        send('trackingErrorUrl', {
          token: '',
          errors: [{ error_code: 'RENDER', timestamp: 1, detail: 'mẫu', ...error }],
          page: facts ? pageOf(facts) : undefined,
        }),
    };
  }
  return {
    api,
    reporter,
    ...(await reporter()),
    summary: (by = 'build', days = 7) => staff.get('field', { days, by }),
  };
}

test('waits are percentiles by build, engine and app version, and each visit counts once', async () => {
  const { event, summary } = await start();
  for (let visit = 1; visit <= 20; visit++)
    await event('purchase/home', {
      visit: `v${visit}`,
      start_ms: visit * 100,
      engine: visit > 4 ? 'iOS 15' : '',
    });
  await event('purchase/history', { visit: 'v1', start_ms: 9000, sign_in_ms: 50 });
  await event('purchase/home', {
    visit: 'slept',
    build: 'old',
    start_ms: 3_600_000_000,
    app_version: '8.0.0',
  });

  const { total, groups } = await summary();
  expect(total.waits).toEqual([
    { count: 20, p50: 1000, p75: 1500, p95: 1900 },
    { count: 1, p50: 50, p75: 50, p95: 50 },
    null,
  ]);
  const sizes = (of) => Object.fromEntries(of.map(({ name, visits }) => [name, visits]));
  expect(sizes(groups)).toEqual({ new: 20, old: 1 });
  expect(sizes((await summary('engine')).groups)).toEqual({ 'iOS 15': 16, '': 4, 'Chromium 56': 1 });
  expect(sizes((await summary('app_version')).groups)).toEqual({ '9.1.0': 20, '8.0.0': 1 });
});

test('the funnel follows those who saw home, in any order of arrival and with a report lost', async () => {
  const { event, reporter, summary } = await start();
  const [HOME, PRICES, PAID] = ['purchase/home-v2', 'x/Milestone/prices', 'x/Milestone/paid'];
  const visits = [
    [HOME],
    [PRICES, HOME, PRICES],
    [HOME, PRICES, 'purchase/package/payment'],
    [HOME, PAID],
    [PAID],
  ];
  for (const [index, ids] of visits.entries())
    for (const id of ids) await event(id, { visit: String(index) });
  await (await reporter()).event(PAID, { visit: '0' });
  expect((await summary()).total.funnel).toEqual([4, 3, 2, 1]);
});

test('errors are grouped, and a stack is resolved if it is of this build', async () => {
  const { error, summary } = await start();
  const stack = [{ path: '/assets/x.js', line: 2, column: 40 }];
  await error({ stack });
  await error({ stack }, { engine: 'iOS 15' });
  await error({ stack }, { build: 'old' });
  await error({ detail: 'from a page that says nothing of itself' }, null);
  const { total, errors } = await summary('engine');
  expect([total.errors, errors[0].count, errors[0].among.length]).toEqual([4, 2, 2]);
  expect(errors.map(({ stack: lines }) => lines).sort()).toEqual(['', '/assets/x.js:2:40', 'src/a.ts:2:1']);
});

test('a report leaves the period, and goes after 30 days', async () => {
  const { api, event, error, summary } = await start();
  await event('purchase/home');
  await error({});
  for (const table of ['page_visits', 'page_errors'])
    await api.db
      .updateTable(table)
      .set({ created_at: Date.now() - 8 * DAY })
      .execute();
  expect([(await summary('build', 7)).groups, (await summary('build', 30)).total.visits]).toEqual([[], 1]);

  vi.setSystemTime(Date.now() + 23 * DAY);
  onTestFinished(() => void vi.useRealTimers());
  await api.work('retention');
  for (const table of ['page_visits', 'page_errors'])
    expect(await api.db.selectFrom(table).selectAll().execute()).toEqual([]);
});
