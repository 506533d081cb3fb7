import { afterAll, beforeAll, expect, test } from 'vitest';
import { openBackend, openServer } from './backend';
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
    for (const { row } of world.charges) if (row.state in reached) reached[row.state]++;
  }
  const { user, system } = process.cpuUsage(cpu);
  if (process.env.WALKS) console.log(reached, `${Math.round((user + system) / 1e6)} s of CPU`);
  // The walks must come to every fate of money, or the rest proves nothing.
  expect(Math.min(...Object.values(reached))).toBeGreaterThanOrEqual(Math.floor(count / 30));
}, 86_400_000);

// Each batch has a database of its own, which keeps the backups small.
const restores = Math.ceil(count / 4);
test.skipIf(process.env.TEST_DATABASE_URL)(
  `${restores} more end in a restore, which is made whole`,
  async () => {
    let lost = 0;
    for (let batch = first; batch < first + restores; batch += 50) {
      const own = { ...backend, api: await openServer(), restores: true };
      for (let seed = batch; seed < Math.min(batch + 50, first + restores); seed++) {
        const { world, moves } = await walk(own, seed);
        if (world.broken)
          expect.fail(
            `Broken: ${world.broken}.\n${describeWalk(await shorten(own, { seed, world, moves }))}`,
          );
        lost += world.charges.filter(({ wasLost }) => wasLost).length;
      }
      await own.api.close();
    }
    if (process.env.WALKS) console.log(`${lost} payments were missing from a backup`);
    expect(lost).toBeGreaterThanOrEqual(Math.floor(restores / 6));
  },
  86_400_000,
);

test.skipIf(process.env.TEST_DATABASE_URL)('a seed gives the same walk every time', async () => {
  for (const seed of [0, 2, 8])
    expect(describeWalk(await walk(backend, seed))).toBe(describeWalk(await walk(backend, seed)));
});
