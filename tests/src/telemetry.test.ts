import { describe, expect, test } from 'vitest';
import { result } from '../routes/purchase/package-form';
import { open } from '../routes/purchase/samples';
import { fakeApi, httpError, ok, slowly } from '../support/fake-api';
import { BUY, dialogText, openPage, pass, tap } from '../support/open-page';

const history = (order_history, more = {}) =>
  openPage({ path: `${BUY}/history`, answers: { order_history, ...more } });

describe('telemetry', () => {
  async function tracked(urls, answer = ok([])) {
    const page = await history(answer, { events: ok(), errors: ok() });
    page.host.replies.getTracking = () => ({ trackingHiToken: 'tracking', trackingSessionId: 's1', ...urls });
    await pass(1000);
    return page;
  }

  test('a view is reported late, with the tracking credential alone', async () => {
    const { api } = await tracked({ trackingUserUrl: '/events' });
    const [{ headers, data }] = api.named('events');
    expect(headers).toEqual({ TOKEN: 'tracking', 'Content-Type': 'application/json' });
    expect(data).toMatchObject([
      {
        key: 'action',
        customer_id: '7',
        segmentation: {
          target_type: 'apptoweb',
          target_id: `web${BUY}/history/`,
          external_id: 'purchase/history',
        },
      },
    ]);
    expect(sessionStorage.getItem('currentViewId')).toBe('purchase/history');
  });

  test('taps in the header and in dialogs, and handovers to the app, have their own ids', async () => {
    const { api } = await tracked({ trackingUserUrl: '/events' }, httpError(500));
    await tap('Đóng');
    await tap('Quay lại');
    await pass(1000);
    expect(
      api
        .named('events')
        .map(({ data: [{ segmentation }] }) => [segmentation.target_type, segmentation.external_id]),
    ).toEqual(
      expect.arrayContaining([
        ['apptoweb', 'purchase/history/Body/DialogPopup/decline'],
        ['webtoapp', 'purchase/history/home'],
        ['apptoweb', 'purchase/history/Head/back'],
      ]),
    );
  });

  test('a fault is reported without the server’s words', async () => {
    const { api } = await tracked({ trackingErrorUrl: '/errors' }, httpError(500, { msg: 'Số 0912345678' }));
    expect(api.named('errors')[0].data).toEqual([
      {
        token: 'tracking',
        errors: [
          { error_code: 'HTTP_500', timestamp: expect.any(Number), detail: 'purchase/history: server' },
        ],
        page: expect.objectContaining({ app_version: '9.1.0' }),
      },
    ]);
  });

  test('nothing is asked for or sent in a screen’s first 600 ms', async () => {
    const { host } = await history(ok([]));
    await pass(599);
    expect(host.named('getTracking')).toEqual([]);
    await pass(201);
    expect(host.named('getTracking')).toHaveLength(1);
  });

  test('nothing goes to an origin that is not allowed', async () => {
    const { api } = await tracked({ trackingUserUrl: 'https://elsewhere.example/events' });
    expect([api.named('events'), dialogText()]).toEqual([[], '']);
  });
});

describe('reports from the field', () => {
  async function buy(consents) {
    const { api, host } = await open('home', { get_list_contracts: slowly(ok([])), events: ok() });
    if (consents) host.replies.getTracking = () => ({ trackingHiToken: 't', trackingUserUrl: '/events' });
    await pass(5000);
    // What a real finger does besides the click.
    (await import('../../src/telemetry/marks')).mark('tap');
    await tap('Đăng ký ngay');
    await pass(1000);
    await pass(200);
    await tap('Xác nhận');
    await result(host);
    await pass(1000);
    return api.named('events').map(({ data: [event] }) => event);
  }

  test('follow a purchase from home to paid, and leave reading time out of the wait for prices', async () => {
    const events = await buy(true);
    const named = (end) => events.find(({ segmentation }) => segmentation.external_id.endsWith(end));
    expect(['/home', '/prices', '/payment', '/paid'].map((end) => named(end)?.page)).toEqual(
      Array(4).fill(
        expect.objectContaining({
          visit: events[0].page.visit,
          app_version: '9.1.0',
          start_ms: expect.any(Number),
        }),
      ),
    );
    expect(named('/prices').page.prices_ms).toBeLessThanOrEqual(1200);
  });

  test('count home for a customer who taps during the sign-in, and leaves it before its next frame', async () => {
    const { api, host } = await open('home', { auth: slowly(fakeApi().tokens()), events: ok() });
    host.replies.getTracking = () => ({ trackingHiToken: 't', trackingUserUrl: '/events' });
    await tap('Đăng ký ngay');
    await pass(1000);
    await pass(1000);
    const views = api.named('events').map(({ data: [event] }) => event.segmentation.external_id);
    expect(views).toEqual(['purchase/home', 'purchase/package-buy-more']);
  });

  test('are not sent unless the host turns tracking on', async () => {
    expect(await buy(false)).toEqual([]);
  });

  test.each([
    [
      'Mozilla/5.0 (Linux; Android 8.0; wv) Version/4.0 Chrome/58.0.3029.125 Mobile Safari/537.36',
      'Chromium 58',
    ],
    ['Mozilla/5.0 (iPhone; CPU iPhone OS 15_7 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148', 'iOS 15'],
    ['HostApp/9', ''],
  ])('read %s as %j', async (userAgent, engine) => {
    expect((await import('../../src/telemetry/page-facts')).engineOf(userAgent)).toBe(engine);
  });

  test('take the places in our own files from a stack, and no query or phone number', async () => {
    const { framesOf } = await import('../../src/telemetry/page-facts');
    const stack = `TypeError: 0912345678
    at t (${location.origin}/assets/shop-12345678.js:2:40)
    at https://elsewhere.example/x.js:1:1
n@${location.origin}/billing/0912345678?phone=0912345678:31:7`;
    expect(framesOf(stack)).toEqual([
      { path: '/assets/shop-12345678.js', line: 2, column: 40 },
      { path: '/billing/*', line: 31, column: 7 },
    ]);
  });
});
