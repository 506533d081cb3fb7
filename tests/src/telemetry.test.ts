import { describe, expect, test } from 'vitest';
import { httpError, ok } from '../support/fake-api';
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
