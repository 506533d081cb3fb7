// Large imports beside a running server.
import { setTimeout as pause } from 'node:timers/promises';
import { writeXlsxStream } from 'hucre/xlsx';
import { updateCart } from '../../../src/contract/shop';
import { orderGame } from '../../../src/contract/shop-orders';
import { phoneOf, signIn } from '../../deploy/support/operator';
import { reportBystanders, withBystanders } from './bystanders';
import { csv, many, newSite } from './site';

const MB = 1024 * 1024;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };

/** In no order, as an export's numbers often are. */
function contracts(prefix, megabytes) {
  const row = (index) => {
    const number = 10_000_000 + ((index * 7919) % 1_000_003);
    return `${prefix}${number},K${number},Nguyễn Văn Mẫu,${phoneOf(number)},"Số 1 đường Mẫu, phường Mẫu, Thành phố Hà Nội",k${number}@example.com`;
  };
  const length = Math.floor((megabytes * MB) / (Buffer.byteLength(row(0)) + 1));
  return csv('contract_no,customer_id,fullname,phone,address,email', length, row);
}

const products = (length, price) =>
  csv(
    'product_id,name,price,merchant_id,merchant_name,kind,stock',
    length,
    (index) => `P${index},Hàng mẫu ${index},${index ? price : 10_000},M1,Quán Mẫu,game,100000`,
  );

function reportLinearTime(run, size, whole, quarter) {
  const growth = whole.seconds / quarter.seconds / 4;
  run.target(
    `time for each row, ${size} ÷ a quarter of it: ${growth.toFixed(2)} (target ≤ 1.5)`,
    growth <= 1.5,
  );
}

async function largeFile(run, site) {
  function load(text) {
    // Encoded first, since that would hold up this process's own calls.
    const bytes = Buffer.from(text);
    return withBystanders(site, () => site.load('contracts', bytes, SMALL_HEAP).catch((error) => error));
  }
  const refused = await load(`${contracts('R', 12)}\nR1,K1,,,`);
  run.target(
    'a 12 MB file with a mistake in its last row is refused',
    /fullname is empty/.test(refused.result.stderr),
  );
  reportBystanders(run, 'that', refused);
  const [quarter, whole] = [await load(contracts('Q', 49 / 4)), await load(contracts('W', 49))];
  const { stdout, stderr } = whole.result;
  run.target(
    `49 MB in a 256 MB heap, with progress, in ${Math.round(whole.seconds)} s: ${stdout.split('\n')[0] || stderr.slice(-300)}`,
    stdout.startsWith('Imported') && /Checking.*Storing/s.test(stderr),
  );
  reportBystanders(run, 'that', whole);
  reportLinearTime(run, '49 MB', whole, quarter);
}

/** With its text in a shared table, as Excel saves it. */
async function largeWorkbook(run, site) {
  const header = ['contract_no', 'customer_id', 'fullname', 'phone', 'address'];
  const rows = many(200_000, (index) => [
    `X${index}`,
    `KX${index}`,
    'Nguyễn Văn Mẫu',
    phoneOf(index),
    `Số ${index} đường Mẫu`,
  ]);
  const stream = writeXlsxStream([header, ...rows], { name: 'Hợp đồng', inlineStrings: false });
  const bytes = Buffer.from(await new Response(stream).arrayBuffer());
  const { stdout, stderr } = await site.load('contracts', bytes, SMALL_HEAP).catch((error) => error);
  run.target(
    `a workbook of 200,000 rows in a 256 MB heap: ${stdout.split('\n')[0] || stderr.slice(-300)}`,
    stdout.startsWith('Imported contracts: 200000.'),
  );
}

async function largeCatalogue(run, site) {
  const load = (text) => withBystanders(site, () => site.load('products', text));
  const [quarter, whole] = [await load(products(7500, 10_000)), await load(products(30_000, 20_000))];
  reportBystanders(run, 'a first import of 30,000 products', whole);
  reportLinearTime(run, '30,000 products', whole, quarter);
  await catalogueUnderOrders(run, site);
}

/** Reprices the stored catalogue while customers buy from it. */
async function catalogueUnderOrders(run, site) {
  const buyers = await Promise.all(many(12, (index) => signIn(site.origin, index)));
  const cart = { merchant_id: 'M1', items: [{ product_id: 'P0', quantity: 1 }] };
  const orders = [];
  const seen = await withBystanders(site, async () => {
    let finished = false;
    const loading = site.load('products', products(30_000, 30_000)).finally(() => (finished = true));
    const buying = buyers.map(async ({ headers }) => {
      while (!finished) {
        const { detail } = await site.send(updateCart, cart, headers);
        orders.push(await site.send(orderGame, { ...detail, ...cart, account: 'player' }, headers));
        await pause(1000);
      }
    });
    await Promise.all([loading, ...buying]);
  });
  reportBystanders(run, 'an import of 30,000 products', seen);
  const failed = orders.filter(({ status }) => status !== 1).length;
  const longest = Math.round(Math.max(...orders.map(({ ms }) => ms)));
  run.target(
    `twelve customers' ${orders.length} orders from that merchant: ${failed} failed, longest ${longest} ms (≤ 1000)`,
    !failed && longest <= 1000,
  );
}

export async function imports(run) {
  const site = await (await newSite(run)).start();
  await largeCatalogue(run, site);
  await largeFile(run, site);
  await largeWorkbook(run, site);
}
