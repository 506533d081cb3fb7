// New orders a second. BENCH_BASELINE names the folder of another built version, which then takes turns with this one.
import { resolve } from 'node:path';
import { signIn } from '../../deploy/support/operator';
import { CONNECTIONS, medianRates, newOrders, ORDERS_A_ROUND } from './cannon';
import { newSite } from './site';

/** So many that none meets the limit on unpaid orders. */
const CUSTOMERS = ORDERS_A_ROUND / 4;

async function loadOn(run, command = undefined) {
  const site = await (await newSite(run, {}, command)).start();
  const customers = [];
  for (let number = 0; number < CUSTOMERS; number++) customers.push(await signIn(site.origin, number));
  return newOrders({ origin: site.origin, customers });
}

export async function orders(run) {
  const folder = process.env.BENCH_BASELINE;
  const { ours, baseline } = await medianRates({
    ours: await loadOn(run),
    ...(folder && { baseline: await loadOn(run, resolve(folder, 'tools/telco-webview.mjs')) }),
  });
  run.note(
    `${CONNECTIONS} connections, ${CUSTOMERS} customers, medians of three rounds of ${ORDERS_A_ROUND}`,
  );
  run.note(`new orders ${Math.round(ours)}/s`);
  if (folder)
    run.note(`the baseline ${Math.round(baseline)}/s; ours ÷ that: ${(ours / baseline).toFixed(2)}`);
}
