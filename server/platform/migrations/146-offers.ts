// Price lists get a first day, codes get a first day and a seller, and a used trial is remembered.
import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  `create table dated_plans (
    starts_at bigint not null default 0,
    package_id bigint not null references packages (id),
    months integer not null,
    price bigint not null,
    title text not null,
    list_price bigint,
    recommended integer not null default 0,
    trial_days integer not null default 0,
    constraint dated_plans_key primary key (starts_at, package_id, months))`,
  'insert into dated_plans (package_id, months, price, title) select package_id, months, price, title from plans',
  'drop table plans',
  'alter table dated_plans rename to plans',

  'alter table promotions add column starts_at bigint',
  "alter table promotions add column applies_to text not null default 'shop'",

  'alter table subscriptions add column on_trial integer not null default 0',
  'create table used_trials (phone text not null unique, customer_id text not null unique, used_at bigint not null)',

  "create index subscription_orders_by_time on orders (created_at) where kind = 'subscription'",
];

export async function up(db: Kysely<unknown>) {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
