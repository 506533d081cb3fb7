// Fills every table: one journey goes through the API, and SQL copies its rows. So the copies are as the code writes them.
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY } from '../../../server/platform/clock';
import { isPostgres } from '../../../server/platform/database/dialect';
import { IN_MEMORY } from '../../../server/platform/database/open';
import { partsOf } from '../../../server/platform/feature-parts';
import { addAccount } from '../../../server/staff/accounts';
import { runImport } from '../../../server/platform/imports/run-import';
import { features } from '../../../server/app';
import { callPath } from '../../../src/contract/call';
import { findCall } from '../../../src/contract/calls';
import { defaultSettings as settings } from '../../../src/contract/default-settings';
import { launch } from '../../deploy/support/command';
import { gatewaysAt } from '../../deploy/support/operator';
import { journey } from './journey';
import { csv, newSite } from './site';
import { STAFF } from './staff-journey';

/** A larger database is an older one, with the same trade each day. */
const ORDERS_A_DAY = 2000;
export const MOST_JOURNEYS = 60;
const PEOPLE = 2 * (MOST_JOURNEYS + 1);

/** The operator's lists, which do not grow with the orders. */
const CATALOGUE = {
  products: csv('product_id,name,price,merchant_id,merchant_name,kind,stock', 3000, (index) => {
    const kind = ['goods', 'tv', 'game'][index % 3];
    return `${index < 3 ? kind : index},Hàng mẫu ${index},100000,${kind},Quán Mẫu,${kind},1000000`;
  }),
  promotions: `code,type,title,amount,max_uses,customer_id,applies_to
POPULAR,promotion,Mã mẫu,10000,2000000,,shop
PACKAGE,promotion,Mã mẫu,10000,2000000,,subscription
OWN,voucher,Mã mẫu,10000,1,C0,shop
TYPED,voucher,Mã mẫu,10000,1,,shop`,
  locations: csv(
    'province_id,province_name,district_id,district_name,ward_id,ward_name',
    2000,
    (index) => `1,Tỉnh Mẫu,${(index % 100) + 1},Huyện Mẫu,${index + 1},Xã Mẫu`,
  ),
  streets: csv(
    'province_id,district_id,ward_id,street_id,street_name',
    2000,
    (index) => `1,${(index % 100) + 1},${index + 1},1,Phố Mẫu`,
  ),
  offers:
    'offer_id,kind,title,last_day,link\naffiliate,affiliate,Ưu đãi,2099-01-01,/shop\nwallet,wallet,Ưu đãi,2099-01-01,',
  'offer-codes': csv('offer_id,code', PEOPLE, (index) => `${index % 2 ? 'wallet' : 'affiliate'},M${index}`),
  'appointment-services': 'service_id,title,capacity\nrepair,Sửa máy,10000',
  articles: csv(
    'article_id,title,published,content',
    200,
    (index) => `a${index},Bài mẫu,2020-01-01,Nội dung`,
  ),
  collaborators: csv('customer_id,status', PEOPLE, (index) => `C${index},active`),
  incidents: csv(
    'incident_id,name,occurred_at,customers',
    PEOPLE,
    (index) => `I${index},Sự cố mẫu,2020-01-01,1`,
  ),
};

const NOT_COPIED =
  `facts packages plans merchants products code_uses locations offers appointment_services articles
  surveys survey_ticks wallets imports import_changes test_uploads staff_accounts staff_sessions operator_keys limit_counts
  collections`.split(/\s+/);
/** Every copy of the journey has these. Each other table gets a row for every ten orders, from the latest copies. */
const OF_EVERY_COPY =
  'customers contracts subscriptions periods orders order_lines charges subscription_order_details shop_order_details'.split(
    ' ',
  );
const ONLY = { promotions: "type = 'voucher'" };

/** Text that tells rows apart or points to another copied row gets its copy's number in front. */
const NAMES = `id code number key reference subject stream digest customer_id referrer_id activated_by
  attempt_id transaction_id refund_id message_id cart_id order_id order_code visit`.split(/\s+/);
const SERIALS = ['id', 'serial', 'contract_id', 'subscription_id', 'photo_id'];
/** More than the journey writes to any table. */
const SERIALS_A_COPY = 1000;
/** Older rows of these would be deleted while the calls are timed. */
const KEPT_A_MONTH = ['telemetry', 'page_visits', 'page_errors'];

function valueOf(table, { name, dataType }, age) {
  const column = `"${name}"`;
  if (!/int/i.test(dataType)) {
    if (name === 'phone') return `substr(phone, 1, 4) || (100000 + i)`;
    return NAMES.includes(name) ? `(1000000 + i) || ${column}` : column;
  }
  if (SERIALS.includes(name)) return `${column} + i * ${SERIALS_A_COPY}`;
  // The worker would ask the gateway about every copy.
  if (name === 'due_at' && table !== 'outbox') return 'null';
  // And it would announce every expiry.
  const isTime = /_at$|^held_until$/.test(name) && table !== 'subscriptions' && table !== 'periods';
  return isTime ? `case when ${column} > 0 then ${column} - ${age} else ${column} end` : column;
}

async function copyRows(db, size) {
  const run = async (text) => (await sql.raw(text).execute(db)).rows;
  const count = async (table) =>
    (await run(`select count(*) as rows from ${table} where ${ONLY[table] ?? 'true'}`))[0].rows;
  const orders = await count('orders');
  const last = Math.ceil(size / orders);
  const age = `cast(${last + 1} - i as bigint) * ${Math.round((orders * DAY) / ORDERS_A_DAY)}`;
  for (const { name: table, columns } of await db.introspection.getTables()) {
    if (NOT_COPIED.includes(table)) continue;
    const rows = await count(table);
    if (!rows) throw new Error(`The journey writes nothing to ${table}`);
    const copies = Math.min(
      size / 10 / rows,
      KEPT_A_MONTH.includes(table) ? (29 * ORDERS_A_DAY) / orders : last,
    );
    const first = OF_EVERY_COPY.includes(table) ? 1 : Math.max(1, last - Math.ceil(copies));
    await run(`with recursive n(i) as (select ${first} union all select i + 1 from n where i < ${last}),
      journey as materialized (select * from ${table} where ${ONLY[table] ?? 'true'})
      insert into ${table} (${columns.map(({ name }) => `"${name}"`)})
      select ${columns.map((column) => valueOf(table, column, age))} from n cross join journey`);
    const serial = columns.find(
      ({ isAutoIncrementing, name }) => isAutoIncrementing && SERIALS.includes(name),
    );
    if (isPostgres(db) && serial)
      await run(
        `select setval(pg_get_serial_sequence('${table}', '${serial.name}'), max(${serial.name})) from ${table}`,
      );
  }
  // Where the triggers did not run.
  await run(`insert into wallets select customer_id, sum(amount), 0 from commission_entries
    where true group by customer_id on conflict do nothing`);
  await run(`update code_uses set uses = uses * ${last + 1}`);
}

async function fill(db, size) {
  const run = (text) => sql.raw(text).execute(db);
  // The tables are filled in no order, so their references go unchecked.
  if (!isPostgres(db))
    for (const pragma of ['foreign_keys = off', 'cache_size = -500000']) await run(`pragma ${pragma}`);
  await db.transaction().execute(async (inside) => {
    if (isPostgres(db)) await sql`set local session_replication_role = replica`.execute(inside);
    await copyRows(inside, size);
  });
  // As its autovacuum would in time. Nothing analyses SQLite, in production either.
  if (isPostgres(db)) await run('vacuum analyze');
}

/** Makes calls by their names in the contract's table, and tells `heard` how long each took. */
export const asker =
  (site, heard = (_name, _ms) => undefined) =>
  async (name, data, headers, parameter = '') => {
    const entry = findCall(name);
    const answer = await site.send(
      entry,
      data,
      headers,
      callPath(entry, settings).replace(':name', parameter),
    );
    if (answer.http >= 300 || answer.status === 0)
      throw new Error(`${name} answered ${answer.http}: ${answer.msg}`);
    heard(name, answer.ms);
    return answer;
  };

/** A running server whose database holds that many orders. Journeys may then take the numbers from 2. */
export async function filledSite(run, size) {
  const bank = await launch(['serve', '--sandbox', '--api-only'], { env: { DATA_DIR: IN_MEMORY } });
  run.defer(() => bank.stop());
  const site = await newSite(run, gatewaysAt(bank.origin));
  await site.withDatabase(async (db) => {
    const store = { db, settings, config: {}, now: Date.now() };
    for (const [kind, text] of Object.entries(CATALOGUE))
      await runImport({ kind, bytes: Buffer.from(text), importers: partsOf(features, 'importers') }, store);
    await addAccount(db, STAFF.name, 'admin', STAFF.password);
    await journey(asker(await site.start()), db, 0);
    // Else every copy would owe a refund for ever, and await its first review.
    for (const unfinished of [
      db.selectFrom('charges').selectAll().where('state', '=', 'REFUNDING'),
      db.selectFrom('subscriptions').selectAll().where('review_at', '=', 0),
    ])
      while (await unfinished.executeTakeFirst()) await pause(100);
  });
  await site.stop();
  await site.withDatabase((db) => fill(db, size));
  return site.start();
}
