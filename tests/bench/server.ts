// The production server under load from a second process, on loopback. `npm run bench:server` runs it.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { readConfig } from '../../server/config';
import { openDatabase } from '../../server/database/open';
import { findPostgres, startPostgres } from '../../tools/postgres.mjs';
import { launch, scratchFolder } from '../deploy/support/command';
import { importPriceList, SECRETS, signIn } from '../deploy/support/operator';
import { addOrders, ORDERS_EACH } from './server-orders';
import { CONNECTIONS, medianRates, orders, reads, SECONDS } from './server-load';

const CUSTOMERS = 200;
const SIZES = [100_000, 1_000_000];

async function startFilled(databaseEnv, size) {
  const folder = scratchFolder();
  const env = {
    ...SECRETS,
    DATA_DIR: folder,
    RATE_LIMIT_ADDRESS: '1000000000',
    RATE_LIMIT_CUSTOMER: '1000000000',
    ...databaseEnv,
  };
  importPriceList(folder, env);
  const db = await openDatabase(readConfig(env, true), () => undefined);
  await addOrders(db, size).finally(() => db.destroy());
  const server = await launch(['serve', '--production'], { env });
  const customers = [];
  // Spread over the whole table, so that a larger one cannot hide in a cache.
  const step = size / ORDERS_EACH / CUSTOMERS;
  for (let index = 0; index < CUSTOMERS; index++) customers.push(await signIn(server.origin, index * step));
  const stop = () => server.stop().then(() => rmSync(folder, { recursive: true }));
  return { ...server, customers, stop };
}

async function measure(name, newDatabase) {
  const servers = [];
  try {
    for (const size of SIZES) {
      console.error(`${name}: filling ${size.toLocaleString('en')} orders…`);
      servers.push(await startFilled(await newDatabase(), size));
    }
    const [small, large] = servers;
    await large.customers[0].call(large.origin, 'get_location_provinces');
    let resident = 0;
    const sample = () => {
      resident = Math.max(
        resident,
        Number(execFileSync('ps', ['-o', 'rss=', '-p', String(large.pid)])) / 1024,
      );
    };
    const loads = {
      health: { url: `${large.origin}/health` },
      detail: reads(large, 'detail'),
      smallHistory: reads(small, 'order_history'),
      history: reads(large, 'order_history'),
    };
    const rates = {
      ...(await medianRates(loads, sample)),
      ...(await medianRates({ orders: orders(large) }, sample)),
    };
    return { name, resident, ...rates };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

function report({ name, health, detail, history, smallHistory, resident, orders: created }) {
  const rate = (value) => `${Math.round(value)}/s`;
  const targets = [
    ...Object.entries({ detail, history }).map(([read, value]) => [
      `${read} ÷ /health: ${(value / health).toFixed(2)} (target ≥ 0.25)`,
      value / health >= 0.25,
    ]),
    [
      `history, 100,000 ÷ 1,000,000 orders: ${(smallHistory / history).toFixed(2)} (target ≤ 1.5)`,
      smallHistory / history <= 1.5,
    ],
    [`most resident: ${Math.round(resident)} MB (target ≤ 200)`, resident <= 200],
  ];
  console.log(`\n${name}: /health ${rate(health)}, detail ${rate(detail)}, new orders ${rate(created)}`);
  console.log(`  history ${rate(smallHistory)} at 100,000 orders, ${rate(history)} at 1,000,000`);
  for (const [line, met] of targets) console.log(`  ${met ? 'met   ' : 'MISSED'} ${line}`);
  return targets.every(([, met]) => met);
}

/** Resolves to whether every target was met. */
export async function benchServer(databases) {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  console.log(`${CONNECTIONS} connections, ${CUSTOMERS} customers, medians of three ${SECONDS} s rounds`);
  const met = [];
  if (databases.includes('sqlite')) met.push(report(await measure('SQLite', () => ({}))));
  if (databases.includes('postgres') && !findPostgres())
    console.log('\nPostgreSQL is not installed, so it is left out.');
  else if (databases.includes('postgres')) {
    met.push(
      report(await measure('PostgreSQL', async () => ({ DATABASE_URL: (await startPostgres()).url }))),
    );
  }
  return met.every(Boolean);
}
