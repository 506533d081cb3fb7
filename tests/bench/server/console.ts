// Each page of the console in a browser: on a new database, on a large one, and on that one after a bad year.
import { chromium } from '@playwright/test';
import { sql } from 'kysely';
import { DAY } from '../../../server/platform/clock';
import { isPostgres } from '../../../server/platform/database/dialect';
import { formatIsoDate } from '../../../src/contract/rules/dates';
import { signIn } from '../../../src/contract/staff';
import { launchOptions } from '../../../tools/browser.mjs';
import { median } from '../report';
import { filledSite } from './fill';
import { LARGE } from './growth';
import { STAFF } from './staff-journey';

const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const LONGEST_MS = 1000;
const PLACEHOLDER = '0900000000';
const daysAgo = (days) => formatIsoDate(Date.now() - days * DAY);

/** Beside those of the menu. */
const PAGES = [
  ...['customers/C0', `search?q=${PLACEHOLDER}`, 'search?q=nobody@example.com', 'search?q=Khách Mẫu'],
  ...['?page=100', 'review?page=500', 'failures?page=500', 'invoices?page=500', 'parcels?page=500'],
  ...['payouts?show=overdrawn', 'codes?code=Z', 'field?days=30', 'close?days=30'],
  ...['audit?account=nobody', 'audit?action=imported', `audit?from=${daysAgo(1)}&account=nobody`],
];

/** Nobody has worked any queue, one reseller has placed every fiftieth order, and contracts share a made-up phone. */
async function neglect(db) {
  for (const statement of [
    `update charges set state = 'REVIEW' where state = 'PAID' and received_at % 7 = 0`,
    `update outbox set state = 'failed', error = 'refused'`,
    `update invoices set state = 'requested', number = null`,
    `update shop_order_details set stage = 'confirmed' where recipient is not null and stage = 'delivered'`,
    `update registrations set called_at = null`,
    `update orders set customer_id = 'C0' where serial / 1000 % 50 = 0`,
    `update contracts set phone = '${PLACEHOLDER}' where id / 1000 % 5 = 0`,
    ...(isPostgres(db) ? ['vacuum analyze'] : []),
  ])
    await sql.raw(statement).execute(db);
}

/** From the address until nothing is loading, with the console's files cached. */
async function timePages(browser, site) {
  const page = await browser.newPage({ baseURL: `${site.staffOrigin}/staff/` });
  page.setDefaultTimeout(120_000);
  await page.request.post(signIn.path, { data: STAFF });
  async function open(place) {
    await page.goto(`./${place}`, { waitUntil: 'commit' });
    const shown = await page.waitForFunction(
      () =>
        document.querySelector('h1') && !document.body.textContent.includes('Đang tải…') && performance.now(),
    );
    const alerts = await page.getByRole('alert').allTextContents();
    if (alerts.some(Boolean)) throw new Error(`/staff/${place}: ${alerts.join(' ')}`);
    return shown.jsonValue();
  }
  await open('');
  const hrefs = (links) => links.map(({ pathname }) => pathname.replace('/staff/', ''));
  const menu = await page.locator('nav[aria-label="Các mục"] a').evaluateAll(hrefs);
  const [order] = await page.locator('a[href*="/orders/"]').evaluateAll(hrefs);
  const rows = [];
  for (const place of [...menu, order, ...PAGES]) {
    const times = [];
    while (times.length < RUNS) times.push(await open(place));
    rows.push({ place, ms: Math.round(median(times)) });
  }
  await page.close();
  return rows.sort((a, b) => b.ms - a.ms);
}

export async function staffConsole(run) {
  const browser = await chromium.launch(launchOptions());
  run.defer(() => browser.close());
  async function report(site, data) {
    const rows = await timePages(browser, site);
    run.note(`${data}: the median of ${rows.length} pages takes ${median(rows.map(({ ms }) => ms))} ms`);
    for (const { place, ms } of rows.filter(({ ms }, index) => index < 3 || ms > LONGEST_MS))
      run.target(`/staff/${place}: ${ms} ms (target ≤ ${LONGEST_MS})`, ms <= LONGEST_MS);
  }
  await report(await filledSite(run, 100), '100 orders');
  const site = await filledSite(run, LARGE);
  await report(site, `${LARGE.toLocaleString('en')} orders`);
  await site.withDatabase(neglect);
  await report(site, 'The same, neglected');
}
