// Two instances on PostgreSQL take 2,000 payments through both gateways, with lost and repeated notices, while they are
// killed at random. The gateways and the receiver of events run here, and keep their own count.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import pg from 'pg';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../server/platform/clock';
import { GATEWAYS } from '../../src/contract/gateways';
import { startPostgres } from '../../tools/postgres.mjs';
import { noticeOf, PAYMENTS, press } from '../server/gateway-steps';
import { standalone } from '../server/orders';
import { remoteGateways } from '../server/remote-gateways';
import { launch, scratchFolder } from './support/command';
import { importPriceList, phoneOf, SECRETS, signIn } from './support/operator';

/** Every fourth phone is paid for twice. */
const [PHONES, CHARGES, AT_ONCE] = [1600, 2000, 16];
const EVENTS_SECRET = `whsec_${btoa('a secret for the events of this test')}`;

const draws = fc.sample(fc.noBias(fc.nat(999)), { seed: 16, numRuns: 10_000 });
let drawn = 0;
const chance = (share) => draws[drawn++ % draws.length] < share * 1000;
const persistently = (call) => vi.waitFor(call, { timeout: MINUTE, interval: 200 });

async function eventReceiver() {
  const byId = new Map();
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    if (body)
      byId.set(request.headers['webhook-id'], new Webhook(EVENTS_SECRET).verify(body, request.headers));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const ofType = (wanted) => [...byId.values()].filter(({ type }) => type === wanted).map(({ data }) => data);
  return { url: `http://127.0.0.1:${server.address().port}`, ofType };
}

async function twoInstances(env) {
  const start = () => launch(['serve', '--production', '--api-only'], { env });
  const running = await Promise.all([start(), start()]);
  let restarting;
  const instances = {
    kills: 0,
    any: () => running[Number(chance(0.5))].origin,
    /** One at a time, so that the other carries on. */
    killOne: () =>
      (restarting ??= (async (index) => {
        instances.kills++;
        await running[index].stop('SIGKILL');
        running[index] = await start();
        restarting = undefined;
      })(Number(chance(0.5)))),
  };
  onTestFinished(async () => {
    await restarting;
    await Promise.all(running.map((instance) => instance.stop()));
  });
  return instances;
}

test(
  'every payment ends delivered once or refunded once, and every event arrives',
  { timeout: 12 * MINUTE },
  async () => {
    const [postgres, bank, receiver] = await Promise.all([
      startPostgres(),
      remoteGateways(),
      eventReceiver(),
    ]);
    const db = new pg.Client(postgres.url);
    onTestFinished(() => Promise.all([bank.close(), db.end()]).finally(postgres.remove));
    await db.connect();
    const rows = async (query) => (await db.query(query)).rows;
    const env = {
      ...{ ...SECRETS, ...bank.env, DATABASE_URL: postgres.url, EVENTS_URL: receiver.url, EVENTS_SECRET },
      ...{ RATE_LIMIT_ADDRESS: '0', RATE_LIMIT_CUSTOMER: '0', LOG_LEVEL: 'info' },
    };
    const folder = scratchFolder();
    importPriceList(folder, env);
    rmSync(folder, { recursive: true });
    const instances = await twoInstances(env);

    await bank.post('/sandbox/gateway', { gateway: 'vnpay', unrationed: true });
    // Some kills fall between a refund and its answer.
    let cutRefunds = 0;
    bank.meddle = async ({ name }, answer) => {
      const answered = await answer();
      if (name !== 'refund' || !chance(0.02)) return answered;
      cutRefunds++;
      await instances.killOne();
    };

    const charged = [];
    const notices = { lost: 0, repeated: 0 };
    async function pay({ url, gateway }) {
      const back = await press(bank, url, { notice: 'lost' });
      const { searchParams } = new URL(back);
      charged.push(searchParams.get('vnp_TransactionNo') ?? searchParams.get('transId'));
      const [path, init] = noticeOf(back, gateway);
      const copies = chance(0.1) ? (notices.lost++, 0) : chance(1 / 9) ? (notices.repeated++, 2) : 1;
      // One that reaches a dead instance is lost too.
      await Promise.allSettled(
        Array.from({ length: copies }, () => fetch(instances.any() + path, init).then((sent) => sent.text())),
      );
    }

    async function open({ call, headers }, order) {
      const gateway = GATEWAYS[Number(chance(0.5))];
      return persistently(async () => {
        const { order_id } = (await call(instances.any(), 'create_sa_order', order)).detail;
        const init = { method: 'POST', headers, body: JSON.stringify({ order_id, gateway }) };
        const { detail } = await (await fetch(`${instances.any()}${PAYMENTS}/start`, init)).json();
        return { url: new URL(detail.pay_url), gateway };
      });
    }

    let next = 0;
    async function shop() {
      for (let index = next++; index < PHONES; index = next++) {
        const customer = await persistently(() => signIn(instances.any(), 10_000 + index));
        const { phone } = customer;
        const pages = [await open(customer, standalone(phone))];
        // From another device: the same order again, or one that replaces it.
        if (index % 4 === 0)
          pages.push(
            await open(
              customer,
              standalone(phone, index % 8 ? { registration_mail: 'moi@example.com' } : {}),
            ),
          );
        await Promise.all(pages.map(pay));
        if (chance(0.01)) void pause(draws[index]).then(() => next < PHONES && instances.killOne());
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, shop));

    // This stands for the twenty minutes after which VNPay is asked about a payer who has not come back.
    await rows("update attempts set due_at = 0, asked_at = null where state = 'pending'");
    const unsettled = () =>
      rows(`select
      ${CHARGES} - (select count(*)::int from charges where state in ('PAID', 'REFUNDED')) as charges,
      (select count(*)::int from outbox where state = 'pending') as events`);
    await expect
      .poll(unsettled, { timeout: 4 * MINUTE, interval: 1000 })
      .toEqual([{ charges: 0, events: 0 }]);
    console.log({ ...notices, kills: instances.kills, cutRefunds });
    expect(Math.min(notices.lost, notices.repeated) / CHARGES).toBeGreaterThan(0.08);
    expect(Math.min(instances.kills, cutRefunds)).toBeGreaterThan(2);

    const sorted = (items, field) => items.map((item) => String(field ? item[field] : item)).sort();
    const charges = await rows('select transaction_id, state from charges');
    expect(sorted(charges, 'transaction_id')).toEqual(sorted(charged));
    const refunded = sorted(
      charges.filter(({ state }) => state === 'REFUNDED'),
      'transaction_id',
    );
    expect(refunded).toHaveLength(CHARGES - PHONES);
    const asked = bank.calls.filter(({ name }) => name === 'refund');
    expect(sorted(asked.map(({ fields }) => fields.vnp_TransactionNo ?? fields.transId))).toEqual(refunded);
    expect(sorted(receiver.ofType('refund.completed'), 'transaction_id')).toEqual(refunded);

    const phones = Array.from({ length: PHONES }, (_, index) => phoneOf(10_000 + index));
    const subscriptions = await rows('select phone, expires_at from subscriptions');
    expect(sorted(subscriptions, 'phone')).toEqual(phones);
    expect(subscriptions.filter(({ expires_at }) => expires_at - Date.now() > 93 * DAY)).toEqual([]);
    expect(sorted(receiver.ofType('subscription.activated'), 'phone')).toEqual(phones);
  },
);
