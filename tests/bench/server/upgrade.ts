// How long the server is stopped while a million orders of the last release are migrated.
import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import { migrate } from '../../../server/platform/database/migrate';
import { scratchFolder } from '../../deploy/support/command';
import { connectTo, migrationsThrough } from '../../server/released-schema';
import { addSubscribers, insertRows } from './histories';

const ORDERS = 1_000_000;
const CUSTOMERS = 100_000;

/** Paid orders, each with its attempt and its charge. Four in five are subscriptions', and the rest the shop's. */
export async function addReleasedOrders(db) {
  await migrate(db, migrationsThrough('080'));
  await sql`insert into packages values (3903, 'Gói 5 thiết bị', 1, 1, 5)`.execute(db);
  await sql`insert into plans values (3903, 3, 150000, '3 tháng')`.execute(db);
  await sql`insert into merchants values ('M', 'Quán Mẫu', 'goods', 0)`.execute(db);
  await sql`insert into products values ('P', 'M', 'Hàng mẫu', '', '', 150000, null, '', '', '', 0, 1)`.execute(
    db,
  );
  await addSubscribers(db, CUSTOMERS);
  const [owner, phone] = [`'C' || (i % ${CUSTOMERS})`, `'0' || (900000000 + i % ${CUSTOMERS})`];
  const [at, inShop] = [`${Date.now()} - cast(${ORDERS} - i as bigint) * 40000`, `i >= ${ORDERS * 0.8}`];
  const tables = {
    'payments (id, customer_id, kind, amount, status, state, terms, subject, created_at, settled_at)': `'PAY' || i, ${owner},
      case when ${inShop} then 'shop' else 'subscription' end, 150000, 'SUCCESS', 'PAID', 'terms',
      case when ${inShop} then 'cart ' || i else 'phone ' || ${phone} end, ${at}, ${at} from n`,
    attempts: `'TT' || i, 'PAY' || i, 'momo', 150000, 'paid', ${at}, ${at}, ${at}, ${at}, 0, null from n`,
    receipts: `'PAY' || i, 'T' || i, 150000, 'delivered', ${at}, 'momo', 'TT' || i, 'PAID', ${at} from n`,
    subscription_orders: `i + 1, 'DH' || i, 'PAY' || i, ${owner}, null, 3, ${phone}, '', 3903, 'Gói 5 thiết bị', 3, null,
      i % ${CUSTOMERS} + 1, 7776000000, null from n where not ${inShop}`,
    shop_orders: `i, 'DH' || i, i, ${owner}, 'M', 'PAY' || i, 'confirmed', 0, 150000, 0, 0, 150000, '', '', '', null,
      '{}', '', '', null, ${at}, 'delivered', 'VD' || i, 0 from n where ${inShop}`,
    shop_order_lines: `i, 'DH' || i, 'P', 'Hàng mẫu', 150000, 1 from n where ${inShop}`,
  };
  for (const [table, select] of Object.entries(tables)) await insertRows(db, ORDERS, table, select);
  await sql`analyze`.execute(db);
}

export async function upgrade(run) {
  const DATA_DIR = scratchFolder();
  run.defer(() => rmSync(DATA_DIR, { recursive: true }));
  const db = connectTo({ DATA_DIR, ...(await run.newDatabase()) });
  run.defer(() => db.destroy());
  await addReleasedOrders(db);
  const start = performance.now();
  await migrate(db);
  const seconds = Math.round((performance.now() - start) / 1000);
  const [{ count }] = (await sql`select count(*) as count from orders`.execute(db)).rows;
  run.target(`${count} orders migrated in ${seconds} s (target: all ${ORDERS})`, count === ORDERS);
}
