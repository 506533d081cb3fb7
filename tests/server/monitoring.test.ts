import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ALARMING_DECLINES, ALARMING_SECONDS } from '../../src/contract/staff-health';
import { refundCharge } from '../../server/orders/staff-actions';
import { asStaff, press, started } from './gateway-steps';
import { startApi } from './harness';
import { passMinutes } from './orders';
import { staffOn } from './staff-steps';

const RULES = readFileSync('docs/alerts.yml', 'utf8');

/** Nothing listens on the port, and no event leaves: these tests start neither a listener nor a worker. */
async function watched() {
  const events = { EVENTS_URL: 'http://127.0.0.1:1', EVENTS_SECRET: `whsec_${btoa('a'.repeat(32))}` };
  const api = await startApi({ env: { METRICS_PORT: '9464', ...events } });
  onTestFinished(() => api.close());
  const staff = await staffOn(api, 'support');
  const text = async () => (await api.services.metrics.app.request('/metrics')).text();
  const scrape = async () =>
    Object.fromEntries(
      [...(await text()).matchAll(/^webview_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
    );
  async function pay(gateway, outcome) {
    const order = await started(api, gateway);
    await press(api, order.url, { outcome });
    return order.id;
  }
  return { api, text, scrape, pay, health: () => staff.get('health') };
}

test('twelve declines in a row show in the metrics and on the first page, until money comes again', async () => {
  const { scrape, pay, health } = await watched();
  const declined = 'payments_total{gateway="momo",outcome="declined"}';
  const run = 'payment_declines_in_a_row{gateway="momo"}';
  expect(await scrape()).toMatchObject({ [declined]: 0, [run]: 0 });
  for (const outcome of ['pay', ...Array(6).fill('decline'), 'cancel', ...Array(6).fill('decline')])
    await pay('momo', outcome);
  await pay('vnpay', 'pay');
  expect(await scrape()).toMatchObject({
    ...{ [declined]: 12, [run]: 12 },
    'payments_total{gateway="momo",outcome="abandoned"}': 1,
    'payments_total{gateway="vnpay",outcome="delivered"}': 1,
  });
  expect((await health()).gateways).toContainEqual({
    gateway: 'momo',
    paid: 1,
    declined: 12,
    abandoned: 1,
    declines_in_a_row: 12,
  });
  await pay('momo', 'pay');
  expect(await scrape()).toMatchObject({ [declined]: 12, [run]: 0 });
});

test('the oldest unsettled attempt, refund, event and charge in review each have an age', async () => {
  const { api, scrape, pay, health } = await watched();
  expect((await health()).waited).toEqual({ attempt: 0, refund: 0, review: 0, event: 0 });
  const id = await pay('vnpay', 'pay');
  await passMinutes(api, 10);
  await asStaff(api, refundCharge, id);
  await passMinutes(api, 10);
  await started(api, 'momo');
  await passMinutes(api, 10);
  await api.webhook({ order_id: 'unknown', transaction_id: 'stray', status: 'SUCCESS', amount: 1000 });
  await passMinutes(api, 10);
  const minutes = (ages) => ages.map((seconds) => Math.floor(seconds / 60));
  const { event, refund, attempt, review } = (await health()).waited;
  expect(minutes([event, refund, attempt, review])).toEqual([40, 30, 20, 10]);
  const gauges = await scrape();
  const names = [
    'unsent_message_age_seconds{channel="event"}',
    'unsettled_refund_age_seconds',
    'unsettled_attempt_age_seconds',
    'charge_in_review_age_seconds',
  ];
  expect(minutes(names.map((name) => gauges[`oldest_${name}`]))).toEqual([40, 30, 20, 10]);
});

test("the sample rules name metrics that exist, and have the console's thresholds", async () => {
  const exposed = await (await watched()).text();
  for (const [name] of RULES.matchAll(/webview_\w+/g))
    expect(exposed).toContain(`# TYPE ${name.replace(/_count$/, '')} `);
  expect(RULES).toContain(`declines_in_a_row) >= ${ALARMING_DECLINES}\n`);
  for (const [kind, seconds] of Object.entries(ALARMING_SECONDS))
    expect(RULES).toMatch(RegExp(`oldest.*${kind}.* > ${seconds}\n`));
});
