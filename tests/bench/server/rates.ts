// Reads a second, from customers with ten orders each.
import { signIn } from '../../deploy/support/operator';
import { CONNECTIONS, medianRates, reads, SECONDS } from './cannon';
import { addOrders, ORDERS_EACH } from './histories';
import { newSite } from './site';

const CUSTOMERS = 200;

async function startFilled(run, size) {
  const site = await newSite(run);
  await site.withDatabase((db) => addOrders(db, size));
  await site.start();
  const customers = [];
  // Spread over the whole table, so that a larger one cannot hide in a cache.
  const step = size / ORDERS_EACH / CUSTOMERS;
  for (let index = 0; index < CUSTOMERS; index++) customers.push(await signIn(site.origin, index * step));
  return { ...site, customers };
}

export async function rates(run) {
  const [small, large] = [await startFilled(run, 100_000), await startFilled(run, 1_000_000)];
  await large.customers[0].call(large.origin, 'get_location_provinces');
  const { health, detail, history, smallHistory } = await medianRates({
    health: { url: `${large.origin}/health` },
    detail: reads(large, 'detail'),
    smallHistory: reads(small, 'order_history'),
    history: reads(large, 'order_history'),
  });
  const rate = (value) => `${Math.round(value)}/s`;
  run.note(`${CONNECTIONS} connections, ${CUSTOMERS} customers, medians of three ${SECONDS} s rounds`);
  run.note(`/health ${rate(health)}, detail ${rate(detail)}, history ${rate(history)}`);
  for (const [read, value] of Object.entries({ detail, history }))
    run.target(`${read} ÷ /health: ${(value / health).toFixed(2)} (target ≥ 0.25)`, value / health >= 0.25);
  const slowdown = smallHistory / history;
  run.target(`history, 100,000 ÷ 1,000,000 orders: ${slowdown.toFixed(2)} (target ≤ 1.5)`, slowdown <= 1.5);
  run.target(`most resident: ${Math.round(large.peakMb())} MB (target ≤ 200)`, large.peakMb() <= 200);
}
