import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';
import { defaultSettings } from '../../../src/contract/default-settings';
import { standalone } from '../../server/orders';
import { servicePath } from '../../support/paths';

export const CONNECTIONS = 20;
export const SECONDS = 3;

const request = (headers, type_request, data) => ({
  method: 'POST',
  path: servicePath(defaultSettings),
  headers,
  body: JSON.stringify({ type_request, data }),
});

export const reads = ({ origin, customers }, type) => ({
  url: origin,
  requests: customers.map(({ headers }) => request(headers, type, {})),
});

export const ORDERS_A_ROUND = 3000;

export function newOrders({ origin, customers }) {
  let count = 0;
  const setupRequest = (defaults) => {
    const { phone, headers: own } = customers[count++ % customers.length];
    const headers = { ...own, 'Idempotency-Key': randomUUID() };
    // Equal requests would share one order, so each names another e-mail.
    const order = standalone(phone, { registration_mail: `k${count}@example.com` });
    return { ...defaults, ...request(headers, 'create_sa_order', order) };
  };
  return { url: origin, requests: [{ setupRequest }], amount: ORDERS_A_ROUND };
}

async function rate(load) {
  const verifyBody = (body) => body.startsWith('{"status":1,');
  const result = await autocannon({
    ...load,
    connections: CONNECTIONS,
    duration: SECONDS,
    sampleInt: 20,
    verifyBody,
  });
  const failed = result.errors + result.non2xx + result.mismatches;
  if (failed) throw new Error(`${failed} requests to ${load.url} failed`);
  return result.requests.total / result.duration;
}

/** Requests a second for each load. They take turns, so that a busy moment falls on all; the first round warms up. */
export async function medianRates(loads) {
  const rates = Object.fromEntries(Object.keys(loads).map((name) => [name, []]));
  for (let round = 0; round < 4; round++) {
    for (const [name, load] of Object.entries(loads)) rates[name].push(await rate(load));
  }
  return Object.fromEntries(
    Object.entries(rates).map(([name, [, ...kept]]) => [name, kept.sort((a, b) => a - b)[1]]),
  );
}
