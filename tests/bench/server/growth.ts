// Every call of the contract's table, on a database and on one ten times as large.
import { calls } from '../../../src/contract/calls';
import { median } from '../report';
import { asker, filledSite, MOST_JOURNEYS } from './fill';
import { journey } from './journey';

export const LARGE = Number(process.env.BENCH_ORDERS ?? 1_000_000);
const MOST_GROWTH = 1.5;

/** The time of each call of one journey. A call that is made several ways is judged in each. */
async function timedJourney({ site, db }, number) {
  const steps = [];
  await journey(
    asker(site, (name, ms) => steps.push({ name, ms })),
    db,
    number,
  );
  return steps;
}

export async function growth(run) {
  const sizes = [];
  for (const orders of [LARGE / 10, LARGE]) {
    const start = performance.now();
    const site = await filledSite(run, orders);
    const db = await site.connect();
    run.defer(() => db.destroy());
    sizes.push({ site, db, journeys: [] });
    run.note(
      `${orders.toLocaleString('en')} orders, filled in ${Math.round((performance.now() - start) / 1000)} s`,
    );
  }
  // They take turns, so that a busy moment falls on both.
  for (let round = 1; round <= MOST_JOURNEYS; round++)
    for (const size of sizes) size.journeys.push(await timedJourney(size, 2 * round));

  const [steps] = sizes[0].journeys;
  const wanted = calls.filter(({ call }) => !call.sandbox).map(({ name }) => name);
  const missing = wanted.filter((name) => !steps.some((step) => step.name === name));
  run.target(
    `${wanted.length - missing.length} of ${wanted.length} calls were made ${missing.join(', ')}`,
    !missing.length,
  );
  const rows = steps
    .map(({ name }, index) => {
      // Not the fastest: for a call of two milliseconds, that is one lucky sample.
      const [small, large] = sizes.map(({ journeys }) => median(journeys.map((all) => all[index].ms)));
      return {
        ratio: large / small,
        large,
        line: `step ${index + 1}, ${name}: ${small.toFixed(1)} → ${large.toFixed(1)} ms`,
      };
    })
    .sort((a, b) => b.ratio - a.ratio);
  for (const { ratio, line } of rows.filter(({ ratio }, index) => index < 3 || ratio > MOST_GROWTH))
    run.target(`${line}, ${ratio.toFixed(2)}× (target ≤ ${MOST_GROWTH})`, ratio <= MOST_GROWTH);
  run.note(`The others grow less. The slowest is ${rows.toSorted((a, b) => b.large - a.large)[0].line}`);
}
