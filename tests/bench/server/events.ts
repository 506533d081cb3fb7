// How fast the worker empties its queue, and what a receiver or a gateway that hangs does to customers.
import { setTimeout as pause } from 'node:timers/promises';
import { GATEWAYS, startPayment } from '../../../src/contract/gateways';
import { createStandaloneOrder } from '../../../src/contract/subscription-orders';
import { phoneOf, signIn } from '../../deploy/support/operator';
import { standalone } from '../../server/orders';
import { remoteGateways } from '../../server/remote-gateways';
import { startEventReceiver } from '../../support/receivers';
import { reportBystanders, withBystanders } from './bystanders';
import { many, newSite } from './site';

const [BACKLOG, EACH_STREAM, EACH_INSERT] = [10_000, 2, 1000];
const LEAST_RATE = 200;
const PAYERS = 30;
const never = () => new Promise<never>(() => undefined);

const waitingEvent = (index) => ({
  ...{ message_id: `msg_${index}`, channel: 'event', type: 'subscription.renewed', customer_id: 'C1' },
  stream: `phone ${phoneOf(Math.floor(index / EACH_STREAM))}`,
  body: JSON.stringify({ type: 'subscription.renewed', data: { filler: 'x'.repeat(400) } }),
  ...{ state: 'pending', tries: 0, due_at: 0, created_at: 0 },
});

async function siteWithBacklog(run, receiver, env = {}) {
  run.defer(receiver.close);
  const site = await newSite(run, { ...receiver.env, ...env });
  await site.withDatabase(async (db) => {
    for (let first = 0; first < BACKLOG; first += EACH_INSERT)
      await db
        .insertInto('outbox')
        .values(many(EACH_INSERT, (index) => waitingEvent(first + index)))
        .execute();
  });
  return site.start();
}

async function drain(run) {
  const times = [];
  const receiver = await startEventReceiver(() => (times.push(performance.now()), 204));
  const site = await siteWithBacklog(run, receiver);
  const patience = performance.now() + (2 * BACKLOG * 1000) / LEAST_RATE;
  while (times.length < BACKLOG && performance.now() < patience) await pause(100);
  await site.stop();
  const arrived = new Set(receiver.tries.map(({ id }) => id)).size;
  const rate = Math.round((arrived / (times.at(-1) - times[0])) * 1000);
  run.target(
    `${arrived} of ${BACKLOG} waiting events arrived, verified, at ${rate}/s (target ≥ ${LEAST_RATE})`,
    arrived === BACKLOG && rate >= LEAST_RATE,
  );
}

async function hanging(run) {
  const [receiver, bank] = [await startEventReceiver(never), await remoteGateways()];
  run.defer(bank.close);
  bank.meddle = never;
  const site = await siteWithBacklog(run, receiver, bank.env);
  async function pay(number) {
    const { headers } = await signIn(site.origin, number);
    const { detail } = await site.send(createStandaloneOrder, standalone(phoneOf(number)), headers);
    // The second attempt asks the gateway about the first.
    for (const gateway of GATEWAYS)
      await site.send(startPayment, { order_id: detail.order_id, gateway }, headers);
  }
  // Long enough for the first tries to time out, and for the worker to ask the gateways.
  const seen = await withBystanders(site, () => Promise.all([pause(15_000), ...many(PAYERS, pay)]));
  reportBystanders(
    run,
    `${receiver.tries.length} events and ${bank.calls.length} gateway calls that hang`,
    seen,
  );
}

export async function events(run) {
  await drain(run);
  await hanging(run);
}
