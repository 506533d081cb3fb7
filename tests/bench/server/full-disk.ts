// A limit on the size of the server's files stands in for the full disk.
import { execFileSync } from 'node:child_process';
import { createStandaloneOrder } from '../../../src/contract/subscription-orders';
import { phoneOf, signIn } from '../../deploy/support/operator';
import { standalone } from '../../server/orders';
import { newSite } from './site';

export async function fullDisk(run) {
  const site = await (await newSite(run)).start();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${site.pid}`, `--fsize=${bytes}:`]);
  const ready = async () => (await fetch(`${site.origin}/ready`)).status;
  const { headers } = await signIn(site.origin, 1);
  let number = 0;
  const next = () => standalone(phoneOf(1), { registration_mail: `k${++number}@example.com` });
  const order = async () => (await site.send(createStandaloneOrder, next(), headers)).http;
  const seen = [await ready()];
  limitFiles(1_000_000);
  let status = 200;
  while (status === 200 && number < 10_000) status = await order();
  seen.push(status, await ready());
  limitFiles('unlimited');
  seen.push(await ready(), await order());
  const cause = /"database unavailable".*?"code":"(\w+)"/.exec(site.output())?.[1];
  run.target(
    `a full disk: /ready, then an order and /ready, then both with room again: ${seen.join(' ')}; logged as ${cause}`,
    seen.join(' ') === '200 503 503 200 200' && !!cause,
  );
}
