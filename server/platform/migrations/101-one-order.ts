// Payments, subscriptions' orders and the shop's orders become one table, from which all money hangs.
import { sql, type Kysely } from 'kysely';
import { createTrigger, isPostgres } from '../database/dialect';

const tables = (serial: string) => [
  `orders (serial ${serial}, id text not null unique, code text not null unique,
    customer_id text not null references customers (id), kind text not null, subject text not null,
    terms text not null, title text not null, phone text not null, email text not null,
    shipping_fee bigint not null, discount bigint not null, total bigint not null,
    promotion_code text not null, voucher_code text not null, referral_code text not null,
    referrer_id text references customers (id), method text not null, invoice text, state text not null, reason text,
    extra_state text, held_until bigint not null, created_at bigint not null, settled_at bigint)`,
  `order_lines (order_id text not null references orders (id), position integer not null, sku text not null,
    name text not null, variant text not null, price bigint not null, quantity integer not null,
    primary key (order_id, position))`,
  `subscription_order_details (order_id text not null primary key references orders (id),
    contract_id bigint references contracts (id), order_type integer not null,
    package_id bigint not null references packages (id), months integer not null,
    subscription_id bigint, added_ms bigint, replaced_id bigint)`,
  `shop_order_details (order_id text not null primary key references orders (id), cart_id text not null,
    merchant_id text not null references merchants (id), recipient text, account text not null, note text not null,
    stage text not null, confirmed_at bigint, tracking_code text)`,
  `attempts (id text not null primary key, order_id text not null references orders (id), gateway text not null,
    amount bigint not null, state text not null, created_at bigint not null, opened_at bigint not null,
    expires_at bigint not null, settled_at bigint, tries integer not null, due_at bigint)`,
  `gifts (code text not null primary key, title text not null, order_code text references orders (code),
    activated_by text references customers (id), activated_at bigint)`,
];

const REASON = `case
  when payments.state = 'PAID' then null
  when payments.state in ('REVIEW', 'REFUNDING', 'REFUNDED') and exists (
    select 1 from charges where order_id = payments.id and delivered_at is not null) then 'taken_back'
  when closed = 'overtaken' then 'superseded'
  when closed = 'cancelled' then 'cancelled'
  when payments.state in ('REVIEW', 'REFUNDING', 'REFUNDED') then 'undeliverable'
  else closed end`;

const COLUMNS = `id, code, customer_id, kind, subject, terms, title, phone, email, shipping_fee, discount, total,
  promotion_code, voucher_code, referral_code, referrer_id, method, invoice, state, reason, extra_state, held_until,
  created_at, settled_at`;

// A key of the invoice is renamed as text. The same letters inside a value do not match, since its quotes are escaped.
const COPIES = [
  `orders (${COLUMNS}) select ${COLUMNS} from (
    select old.id as old_id, payments.id, code, old.customer_id, kind, subject, terms, title, phone, email,
      0 as shipping_fee, 0 as discount, amount as total, '' as promotion_code, '' as voucher_code, '' as referral_code,
      null as referrer_id, 'online' as method, replace(invoice, '"fullname":', '"name":') as invoice, state,
      ${REASON} as reason, extra_state, 0 as held_until, created_at, settled_at
    from subscription_orders as old join payments on payments.id = payment_id
    union all
    select old.id, coalesce(payment_id, code), code, old.customer_id, 'shop', 'cart ' || cart_id, coalesce(terms, ''),
      merchants.name, customers.phone, '', old.shipping_fee, discount, total, promotion_code, voucher_code,
      referral_code, referrer_id,
      case when payment_id is not null then 'online' when total = 0 then 'free' else 'cash' end,
      replace(invoice, '"company":', '"name":'), coalesce(state, upper(old.status)),
      case when payment_id is not null then ${REASON} when old.status = 'cancelled' then 'taken_back'
        when predates_steps = 1 then 'untracked' end,
      extra_state, held_until, old.created_at, case when payment_id is null then old.created_at else settled_at end
    from shop_orders as old
      join merchants on merchants.id = merchant_id
      join customers on customers.id = old.customer_id
      left join payments on payments.id = payment_id
  ) as placed order by created_at, old_id`,
  `order_lines select payment_id, 0, package_id || '-' || months, title, months || ' tháng', amount, 1
    from subscription_orders join payments on payments.id = payment_id`,
  `order_lines select coalesce(payment_id, code), row_number() over (partition by code order by lines.id) - 1,
      product_id, name, '', price, quantity
    from shop_order_lines as lines join shop_orders on code = order_code`,
  `subscription_order_details
    select payment_id, contract_id, order_type, package_id, months, subscription_id, added_ms, replaced_id
    from subscription_orders`,
  `shop_order_details select coalesce(payment_id, code), cart_id, merchant_id, recipient, account, note,
      coalesce(fulfilment, case when status != 'confirmed' then 'placed' when predates_steps = 1 then 'untracked' else 'confirmed' end),
      case when status in ('confirmed', 'cancelled') then created_at end, tracking_code
    from shop_orders`,
  `attempts select id, payment_id, gateway, amount, state, created_at, opened_at, expires_at, settled_at, tries, due_at
    from old_attempts`,
  `gifts select code, title, order_code, activated_by, activated_at from old_gifts`,
  // Cash was counted from an order's steps. It becomes a charge on delivery, and a refund on return.
  `charges (order_id, transaction_id, gateway, amount, outcome, state, received_at, delivered_at)
    select orders.id, code, 'cash', total, 'delivered', case state when 'CONFIRMED' then 'PAID' else 'REFUNDED' end,
      steps.created_at, steps.created_at
    from fulfilment_steps as steps join orders on code = order_code where step = 'delivered' and method = 'cash'`,
  `refunds (id, order_id, transaction_id, gateway, amount, state, reason, created_at, settled_at, tries)
    select 'HT' || substr(order_code, 3), order_id, transaction_id, 'cash', amount, 'done', '', created_at, created_at, 0
    from fulfilment_steps join charges on order_id = order_code where step = 'returned' and gateway = 'cash'`,
];

/** A query must word a partial index's condition exactly as it stands here. */
const INDEXES = [
  'orders_by_customer on orders (customer_id, serial)',
  'orders_by_subject on orders (subject, state)',
  'orders_holding on orders (held_until) where held_until > 0',
  "orders_in_cash on orders (created_at) where method = 'cash'",
  'orders_by_tracking on shop_order_details (tracking_code) where tracking_code is not null',
  `parcels_under_way on shop_order_details (stage, confirmed_at, order_id)
    where recipient is not null and stage in ('confirmed', 'untracked', 'packed', 'shipped')`,
  'attempts_by_order on attempts (order_id)',
  'attempts_due on attempts (gateway, due_at) where due_at is not null',
  'gifts_by_order on gifts (order_code)',
];

async function countCodeUses(db: Kysely<unknown>) {
  if (isPostgres(db)) await sql`drop function count_code_uses`.execute(db);
  const isSold = (row: string) => `(${row}.state in ('PAID', 'CONFIRMED'))`;
  await createTrigger(
    db,
    'count_code_uses',
    `after update of state on orders for each row when (${isSold('old')} != ${isSold('new')})`,
    `insert into code_uses select code, case when ${isSold('new')} then 1 else -1 end
    from (select new.promotion_code as code union select new.voucher_code) as codes where code != '' order by code
    on conflict (code) do update set uses = code_uses.uses + excluded.uses`,
  );
}

export async function up(db: Kysely<unknown>) {
  const run = async (start: string, statements: string[]) => {
    for (const statement of statements) await sql.raw(`${start} ${statement}`).execute(db);
  };
  await run('alter table', [
    'attempts rename to old_attempts',
    'gifts rename to old_gifts',
    'receipts rename to charges',
    ...['charges', 'notices', 'refunds'].map((table) => `${table} rename column payment_id to order_id`),
  ]);
  const serial = isPostgres(db)
    ? 'bigint primary key generated by default as identity'
    : 'integer primary key';
  await run('create table', tables(serial));
  await run('insert into', COPIES);
  await run('drop table', [
    'old_attempts',
    'old_gifts',
    'shop_order_lines',
    'shop_orders',
    'subscription_orders',
    'payments',
  ]);
  await run('drop index', ['fulfilment_steps_by_time']);
  await run('create index', INDEXES);
  await countCodeUses(db);
}
