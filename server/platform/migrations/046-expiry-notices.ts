import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>) {
  for (const column of ['reminded_for', 'expired_for']) {
    await db.schema.alterTable('subscriptions').addColumn(column, 'bigint').execute();
  }
  // What expired before there were events is no news.
  await sql`update subscriptions set reminded_for = expires_at, expired_for = expires_at
    where state = 'active' and expires_at <= ${Date.now()}`.execute(db);
  await sql`create index subscriptions_to_remind on subscriptions (expires_at)
    where state = 'active' and coalesce(reminded_for, 0) <> expires_at`.execute(db);
  await sql`create index subscriptions_to_expire on subscriptions (expires_at)
    where state = 'active' and coalesce(expired_for, 0) <> expires_at`.execute(db);
}
