import { setTimeout as pause } from 'node:timers/promises';
import { getSubscription } from '../../../src/contract/purchase';
import { signIn as signInCall } from '../../../src/contract/session';
import { createStandaloneOrder } from '../../../src/contract/subscription-orders';
import { appToken, phoneOf, sendWebhook, signIn } from '../../deploy/support/operator';
import { standalone } from '../../server/orders';

const PAUSE_MS = 100;
let buyers = 70_000_000;

/** Other customers read, sign in, order and pay while `work` runs. Gives their longest waits and their failures. */
export async function withBystanders(site, work) {
  const { headers } = await signIn(site.origin, ++buyers);
  const seen = { read: 0, write: 0, failed: 0 };
  let finished = false;
  async function timed(kind, send) {
    const start = performance.now();
    const answer = await send();
    seen[kind] = Math.max(seen[kind], Math.round(performance.now() - start));
    if (answer.http !== 200 || (kind === 'write' && answer.status !== 1)) seen.failed++;
    return answer;
  }
  async function repeat(step) {
    while (!finished) await step().then(() => pause(PAUSE_MS));
  }
  const loops = [
    repeat(() => timed('read', () => site.send(getSubscription, {}, headers))),
    repeat(async () => {
      const number = ++buyers;
      const [Token, order] = [await appToken(number), standalone(phoneOf(number))];
      const { token } = await timed('write', () => site.send(signInCall, {}, { Token }));
      const { detail } = await timed('write', () =>
        site.send(createStandaloneOrder, order, { Token: token }),
      );
      if (detail) await timed('write', () => sendWebhook(site.origin, detail.order_id));
    }),
  ];
  const start = performance.now();
  const result = await work().finally(() => (finished = true));
  const seconds = (performance.now() - start) / 1000;
  await Promise.all(loops);
  return { ...seen, result, seconds };
}

const LONGEST_MS = { read: 250, write: 1000 };

export function reportBystanders(run, during, { read, write, failed }) {
  run.target(
    `during ${during}: ${failed} calls failed, longest read ${read} ms (≤ ${LONGEST_MS.read}), longest write or notice ${write} ms (≤ ${LONGEST_MS.write})`,
    !failed && read <= LONGEST_MS.read && write <= LONGEST_MS.write,
  );
}
