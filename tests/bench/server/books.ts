// A quarter's books on screen and as a workbook, and a long statement, beside customers who go on buying.
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import yauzl from 'yauzl';
import { DAY } from '../../../server/platform/clock';
import { isPostgres } from '../../../server/platform/database/dialect';
import { addAccount } from '../../../server/staff/accounts';
import { formatIsoDate, readDate } from '../../../src/contract/rules/dates';
import { signIn } from '../../../src/contract/staff';
import { exportTakings, getBalances, getTakings, totalsOf } from '../../../src/contract/staff-books';
import { uploadFile } from '../../../src/contract/staff-imports';
import { withBystanders } from './bystanders';
import { csv, newSite } from './site';
import { STAFF } from './staff-journey';

const A_DAY = Number(process.env.BENCH_ORDERS_A_DAY ?? 20_000);
const ORDERS = 92 * A_DAY;
const STATEMENT_LINES = 10 * A_DAY;
const LONGEST_MS = 250;
const AMOUNT = 150_000;

const START = readDate(formatIsoDate(Date.now())) - 92 * DAY;
const PERIOD = { from: formatIsoDate(START), to: formatIsoDate(START + 91 * DAY) };
const STEP_MS = Math.floor(DAY / A_DAY);

/**
 * Ids are in no order, as real ones are, so that every lookup lands on another page. One order in four has three lines
 * and a shipping fee, and one in fifty is refunded.
 */
async function fill(db) {
  const run = (text) => sql.raw(text).execute(db);
  const each = (select) =>
    run(`with recursive n(i) as (select cast(0 as bigint) union all select i + 1 from n where i < ${ORDERS - 1}),
      sale as (select i, 1000000000 + (i * 982451653) % 1000000007 as key, ${START} + i * ${STEP_MS} as at,
        case when i % 2 = 0 then 'vnpay' else 'momo' end as gateway,
        case when i % 50 = 0 then 'REFUNDED' else 'PAID' end as state from n) ${select}`);
  if (!isPostgres(db)) await run('pragma cache_size = -500000');
  await run(`insert into customers (id, phone, fullname, email, address, is_test, created_at)
    values ('books', '0900000000', 'Khách Mẫu', '', '', 0, 0)`);
  await each(`insert into orders (id, code, customer_id, kind, subject, terms, title, phone, email, shipping_fee, discount,
      total, promotion_code, voucher_code, referral_code, method, state, held_until, created_at, settled_at)
    select 'PAY000000' || key, 'DH' || key, 'books', 'shop', 'cart ' || (10000000 + i), '${'t'.repeat(43)}', 'Quán Mẫu', '0900000000', '',
      case when i % 4 = 0 then 15000 else 0 end, 0, ${AMOUNT}, '', '', '', 'online', state, 0, at, at from sale`);
  await each(`insert into order_lines (order_id, position, sku, name, variant, price, quantity)
    select 'PAY000000' || key, place, 'P', 'Hàng mẫu ' || ((i + place) % 50), '', case when i % 4 = 0 then 45000 else ${AMOUNT} end, 1
    from sale cross join (select 0 as place union all select 1 union all select 2) as places where place = 0 or i % 4 = 0`);
  await each(`insert into charges (order_id, transaction_id, gateway, attempt_id, amount, outcome, state, received_at, delivered_at)
    select 'PAY000000' || key, '' || (10000000 + i), gateway, 'TT000000' || key, ${AMOUNT}, 'delivered', state, at, at from sale`);
  await each(`insert into refunds (id, order_id, transaction_id, gateway, amount, state, reason, created_at, settled_at, tries)
    select 'HT' || key, 'PAY000000' || key, '' || (10000000 + i), gateway, ${AMOUNT}, 'done', 'Mẫu', at, at, 1
    from sale where state = 'REFUNDED'`);
  await run(isPostgres(db) ? 'vacuum analyze' : 'pragma wal_checkpoint(truncate)');
  await addAccount(db, STAFF.name, 'finance', STAFF.password);
}

/** How many rows each sheet has under its headings. */
async function rowsOfSheets(file) {
  const zip = await promisify(yauzl.open)(file, { autoClose: false });
  const entries = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const counts = [];
  for (const entry of entries.filter(({ fileName }) => fileName.includes('worksheets/'))) {
    let end = '';
    for await (const chunk of await promisify(zip.openReadStream.bind(zip))(entry))
      end = end.slice(-2000) + chunk.subarray(-2000);
    counts.push(Number([...end.matchAll(/<row r="(\d+)"/g)].at(-1)[1]) - 1);
  }
  zip.close();
  return counts;
}

const statement = (transactionOf) =>
  csv('gateway,transaction_id,amount,paid_at', STATEMENT_LINES, (i) =>
    [i % 2 ? 'momo' : 'vnpay', transactionOf(i), AMOUNT, new Date(START + i * STEP_MS).toISOString()].join(),
  );

export async function books(run) {
  const site = await newSite(run, { NODE_OPTIONS: '--max-old-space-size=256' });
  const start = performance.now();
  await site.withDatabase(fill);
  run.note(
    `${ORDERS.toLocaleString('en')} orders in 92 days, filled in ${Math.round((performance.now() - start) / 1000)} s`,
  );
  await site.start();
  const json = { 'Content-Type': 'application/json' };
  const headers = {
    ...json,
    Cookie: (await site.send(signIn, STAFF, json)).headers.get('Set-Cookie').split(';')[0],
  };
  // A server's first calls are slow whatever else it does.
  await withBystanders(site, () => site.send(getBalances, {}, headers));
  async function beside(what, work, isRight) {
    const { read, write, failed, seconds, result } = await withBystanders(site, work);
    run.target(`${what} is whole, in a 256 MB heap, in ${seconds.toFixed(1)} s`, await isRight(result));
    run.target(
      `meanwhile ${failed} calls failed, longest read ${read} ms, longest write or notice ${write} ms (≤ ${LONGEST_MS})`,
      !failed && Math.max(read, write) <= LONGEST_MS,
    );
  }

  await beside(
    "the day's close",
    () => site.send(getTakings, PERIOD, headers),
    ({ detail }) =>
      totalsOf(detail.rows).sales === ORDERS * AMOUNT &&
      totalsOf(detail.rows).refunds === (ORDERS / 50) * AMOUNT,
  );

  const file = join(site.folder, 'export.xlsx');
  await beside(
    'the export',
    async () => {
      const { body } = await fetch(
        `${site.staffOrigin}${exportTakings.path}?${new URLSearchParams(PERIOD)}`,
        { headers },
      );
      await pipeline(body, createWriteStream(file));
    },
    async () => {
      const [, ...sheets] = await rowsOfSheets(file);
      run.note(`its sheets of charges and refunds have ${sheets.join(', ')} rows`);
      return sheets.pop() === ORDERS / 50 && sheets.reduce((sum, rows) => sum + rows) === ORDERS;
    },
  );

  const lines = `${STATEMENT_LINES.toLocaleString('en')} lines`;
  const nearly = Buffer.from(statement((i) => (i % 1000 ? 10_000_000 + i : `X${i}`)));
  await beside(
    `the command's match of ${lines}`,
    () => site.load('statement', nearly),
    ({ stdout }) =>
      stdout.includes(`matched: ${STATEMENT_LINES * 0.999}.`) &&
      stdout.includes(`lacks: ${STATEMENT_LINES / 1000}.`),
  );
  const content = btoa(statement((i) => `Y${i}`));
  const body = Buffer.from(JSON.stringify({ kind: 'statement', name: 'sao-ke.csv', content, dry_run: true }));
  await beside(
    `the console's match of ${lines} that all differ`,
    async () => (await fetch(site.staffOrigin + uploadFile.path, { method: 'POST', headers, body })).blob(),
    async (answer) => (await answer.text()).includes(`now in review: ${STATEMENT_LINES}.`),
  );
}
