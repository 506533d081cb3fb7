import { sql } from 'kysely';

export const ORDERS_EACH = 10;

const phone = (index) => `'0' || (900000000 + ${index})`;

/** `select` reads `i`, from 0, out of the table `n`. */
export const insertRows = (db, count, into, select) =>
  sql
    .raw(
      `with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${count})
      insert into ${into} select ${select}`,
    )
    .execute(db);

/** Customers with a contract and a running package. */
export async function addSubscribers(db, customers) {
  const now = Date.now();
  const insert = (count, into, select) => insertRows(db, count, into, `${select} from n`);
  await insert(
    customers,
    'customers (id, phone, fullname, email, address, is_test, created_at)',
    `'C' || i, ${phone('i')}, 'Khách Mẫu', '', '', 0, ${now}`,
  );
  await insert(
    customers,
    `contracts (id, number, customer_id, status, id_number, fullname, phone, email, address, address_no,
      province_id, district_id, ward_id, street_id)`,
    `i + 1, 'HD' || i, 'C' || i, 'active', '', 'Khách Mẫu', ${phone('i')}, '', '', '', 0, 0, 0, 0`,
  );
  await insert(
    customers,
    'subscriptions (id, contract_id, state, phone, email, package_id, months, expires_at)',
    `i + 1, i + 1, 'active', ${phone('i')}, '', 3903, 3, ${now + 5e9}`,
  );
}

/** Subscribers with ten paid orders each, which lie scattered as they would after years. */
export async function addOrders(db, size) {
  const [customers, now] = [size / ORDERS_EACH, Date.now()];
  const insert = (count, into, select) => insertRows(db, count, into, `${select} from n`);
  await addSubscribers(db, customers);
  const owner = `'C' || (i % ${customers})`;
  const login = phone(`i % ${customers}`);
  await insert(
    size,
    `orders (id, code, customer_id, kind, subject, terms, title, phone, email, shipping_fee, discount, total,
      promotion_code, voucher_code, referral_code, method, state, held_until, created_at, settled_at)`,
    `'PAY' || i, 'DH' || i, ${owner}, 'subscription', 'phone ' || ${login}, '', 'Gói 5 thiết bị', ${login}, '', 0, 0,
      150000, '', '', '', 'online', 'PAID', 0, ${now}, ${now}`,
  );
  await insert(
    size,
    'order_lines (order_id, position, sku, name, variant, price, quantity)',
    `'PAY' || i, 0, '3903-3', 'Gói 5 thiết bị', '3 tháng', 150000, 1`,
  );
  await insert(
    size,
    'subscription_order_details (order_id, order_type, package_id, months)',
    `'PAY' || i, 3, 3903, 3`,
  );
  await sql`analyze`.execute(db);
}
