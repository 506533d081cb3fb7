import { sql, type Kysely } from 'kysely';
import { primary, references, required } from '../database/columns';

const DAY = 86_400_000;

export async function up(db: Kysely<unknown>) {
  const now = Date.now();
  const statements = [
    'drop index subscriptions_to_remind',
    'drop index subscriptions_to_expire',
    'alter table subscriptions add column review_at bigint default 0',
    'alter table subscriptions add column reviewed_at bigint not null default 0',
    'alter table subscriptions add column auto_payer text',
    // Whoever has had the notice that was due hears nothing more until the next one.
    `update subscriptions set
      review_at = case when state = 'ended' or (expired_for = expires_at and expires_at < ${now - 60 * DAY}) then null
        else expires_at - ${15 * DAY} end,
      reviewed_at = case when expires_at = (case when expires_at > ${now} then reminded_for else expired_for end)
        then ${now} else 0 end`,
    'create index subscriptions_to_review on subscriptions (review_at) where review_at is not null',
    'create index subscriptions_by_review on subscriptions (reviewed_at)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await db.schema
    .createTable('collections')
    .addColumn('subscription_id', 'bigint', (column) => primary(column).references('subscriptions.id'))
    .addColumn('period_id', 'bigint', references('periods.id'))
    .addColumn('state', 'text', required)
    .addColumn('package_id', 'bigint', references('packages.id'))
    .addColumn('months', 'integer', required)
    .addColumn('price', 'bigint', required)
    .addColumn('not_before', 'bigint', required)
    .addColumn('order_id', 'text', (column) => column.references('orders.id'))
    .addColumn('changed_at', 'bigint', required)
    .execute();
}
