import { afterAll, beforeAll, expect, test } from 'vitest';
import { openBackend } from './backend';
import { compilePage } from './browser';
import { describeWalk, shorten, walk } from './simulate';

// `npm run simulate` and the run on PostgreSQL name other walks.
const [count, first = 0] = (process.env.WALKS ?? '72').split(' ').map(Number);

let backend;
beforeAll(async () => void (backend = { runPage: await compilePage(), ...(await openBackend()) }));
afterAll(() => Promise.all([backend.api.close(), backend.bank.close()]));

test(`in ${count} interleavings of two phones, their host, gateways, staff and the server, every promise holds`, async () => {
  const reached = { steps: 0, PAID: 0, REVIEW: 0, REFUNDED: 0, 'cash orders': 0 };
  const cpu = process.cpuUsage();
  for (let seed = first; seed < first + count; seed++) {
    const { world, moves } = await walk(backend, seed);
    if (world.broken)
      expect.fail(
        `Broken: ${world.broken}.\n${describeWalk(await shorten(backend, { seed, world, moves }))}`,
      );
    reached.steps += moves.length;
    reached['cash orders'] += world.orders.filter(({ method }) => method === 'cash').length;
    for (const { row } of world.charges) reached[row.state]++;
  }
  const { user, system } = process.cpuUsage(cpu);
  if (process.env.WALKS) console.log(reached, `${Math.round((user + system) / 1e6)} s of CPU`);
  // The walks must come to every fate of money, or the rest proves nothing.
  expect(Math.min(...Object.values(reached))).toBeGreaterThanOrEqual(Math.floor(count / 30));
}, 86_400_000);

test.skipIf(process.env.TEST_DATABASE_URL)('a seed gives the same walk every time', async () => {
  for (const seed of [0, 2, 8])
    expect(describeWalk(await walk(backend, seed))).toBe(describeWalk(await walk(backend, seed)));
});
