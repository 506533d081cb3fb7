// A subscription becomes a list of periods that comes to the same expiry.
import { sql, type Kysely } from 'kysely';
import { references, required } from '../database/columns';
import { tableWithId } from '../database/dialect';

const STATEMENTS = [
  'alter table subscriptions add column activated_at bigint',
  'alter table subscriptions add column version bigint not null default 0',
  'alter table subscriptions add column package_until bigint',
  `update subscriptions set state = 'replaced' where state = 'waiting' and exists (
    select 1 from subscriptions as other where other.phone = subscriptions.phone
      and (other.state = 'active' or other.state = 'waiting' and other.id > subscriptions.id))`,
  `update subscriptions set activated_at = case when state != 'waiting' then 0 end,
    state = case state when 'replaced' then 'ended' else state end`,

  `create table sales as
    select subscription_id, details.order_id, serial, order_type, months, added_ms, replaced_id, delivered_at
    from subscription_order_details as details join orders on orders.id = details.order_id
      join charges on charges.order_id = orders.id and charges.state = 'PAID'
    where subscription_id is not null`,
  'create index sales_by_subscription on sales (subscription_id)',
  // A change of package used to start a new row. The rows that it forfeited join the one that is current, so that a
  // refund of the change still gives their time back. Whatever time no order explains came by an import.
  `create table links as
    with recursive chain (root, id, depth) as (
      select id, id, 0 from subscriptions where state = 'active' and expires_at is not null
      union all select root, replaced_id, depth + 1
        from chain join sales on subscription_id = chain.id where replaced_id is not null),
    sums as (
      select root, chain.id, depth, package_id, subscriptions.months, expires_at, count(order_id) as sold,
        expires_at - coalesce(sum(added_ms), 0) as latest_start, min(delivered_at) as first_sale,
        case when min(order_type) < 3 then 1 else -1 end as import_place
      from chain join subscriptions on subscriptions.id = chain.id left join sales on subscription_id = chain.id
      group by root, chain.id, depth, package_id, subscriptions.months, expires_at)
    select sums.*, case when first_sale < latest_start then first_sale else latest_start end as start from sums`,
  `insert into periods (subscription_id, kind, order_id, package_id, months, length_ms, added_at, forfeits)
    select root, kind, order_id, package_id, months, length_ms, start, forfeits from (
      select root, depth, 0 as place, serial, 'paid' as kind, order_id, package_id, sales.months, added_ms as length_ms,
          start, case when replaced_id is null then 0 else 1 end as forfeits
        from links join sales on subscription_id = links.id
      union all select root, depth, import_place, 0, 'imported', null, package_id, months, latest_start - start, start, 0
        from links where sold = 0 or latest_start > start
    ) as found order by root, depth desc, place, serial`,
  `insert into periods (subscription_id, kind, package_id, months, added_at, forfeits)
    select id, 'imported', package_id, months, 0, 0 from subscriptions where state = 'waiting'`,
  'drop table links',
  'drop table sales',
  ...['subscription_id', 'added_ms', 'replaced_id'].map(
    (column) => `alter table subscription_order_details drop column ${column}`,
  ),

  'create index periods_by_subscription on periods (subscription_id, id)',
  'create unique index periods_by_order on periods (order_id) where order_id is not null',
  'drop index one_package_a_phone',
  "create unique index one_account_a_phone on subscriptions (phone) where state != 'ended'",
  'create index subscriptions_to_switch on subscriptions (package_until) where package_until is not null',
];

export async function up(db: Kysely<unknown>) {
  await tableWithId(db, 'periods')
    .addColumn('subscription_id', 'bigint', references('subscriptions.id'))
    .addColumn('kind', 'text', required)
    .addColumn('order_id', 'text', (column) => column.references('orders.id'))
    .addColumn('package_id', 'bigint', references('packages.id'))
    .addColumn('months', 'integer', required)
    .addColumn('length_ms', 'bigint')
    .addColumn('added_at', 'bigint', required)
    .addColumn('forfeits', 'integer', required)
    .addColumn('refunded_at', 'bigint')
    .execute();
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
