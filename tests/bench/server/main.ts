// `npm run bench:server` runs this. Each part reports figures and targets on each database.
import { cpus, loadavg } from 'node:os';
import { findPostgres, startPostgres } from '../../../tools/postgres.mjs';
import { contracts } from './contracts';
import { books } from './books';
import { commands } from './commands';
import { staffConsole } from './console';
import { events } from './events';
import { floods } from './floods';
import { growth } from './growth';
import { imports } from './imports';
import { orders } from './orders';
import { rates } from './rates';
import { upgrade } from './upgrade';

const PARTS = {
  rates,
  orders,
  growth,
  imports,
  contracts,
  books,
  floods,
  events,
  upgrade,
  commands,
  console: staffConsole,
};
const DATABASES = ['sqlite', 'postgres'];

async function runPart(part, database): Promise<boolean> {
  const undo = [];
  let [allMet, databases, postgres] = [true, 0, undefined];
  try {
    await part({
      database,
      defer: (step) => undo.unshift(step),
      async newDatabase() {
        if (database === 'sqlite') return {};
        if (!postgres) undo.unshift((postgres = await startPostgres({ durable: true })).remove);
        return { DATABASE_URL: await postgres.createDatabase(`bench_${++databases}`) };
      },
      note: (line) => console.log(`         ${line}`),
      target(line, met) {
        allMet &&= met;
        console.log(`  ${met ? 'met   ' : 'MISSED'} ${line}`);
      },
    });
  } finally {
    for (const step of undo) await step();
  }
  return allMet;
}

/** `names` are parts and databases; where it has none of either, all run. Resolves to whether every target was met. */
export async function benchServer(names: string[]) {
  const known = [...Object.keys(PARTS), ...DATABASES];
  if (names.some((name) => !known.includes(name))) {
    console.error(`The parts and databases are: ${known.join(', ')}.`);
    return false;
  }
  const chosen = (all) =>
    all.some((name) => names.includes(name)) ? all.filter((name) => names.includes(name)) : all;
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}`,
  );
  const met = [];
  for (const database of chosen(DATABASES)) {
    if (database === 'postgres' && !findPostgres()) {
      console.log('\nPostgreSQL is not installed, so it is left out.');
      continue;
    }
    for (const part of chosen(Object.keys(PARTS))) {
      console.log(`\n${part} on ${database}`);
      met.push(await runPart(PARTS[part], database));
    }
  }
  return met.every(Boolean);
}
