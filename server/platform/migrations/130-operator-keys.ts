import { sql, type Kysely } from 'kysely';
import { primary, required, unique } from '../database/columns';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('operator_keys')
    .addColumn('name', 'text', primary)
    .addColumn('key_hash', 'text', unique)
    .addColumn('created_at', 'bigint', required)
    .addColumn('revoked_at', 'bigint')
    .execute();
  await db.schema
    .createTable('operator_requests')
    .addColumn('key', 'text', primary)
    .addColumn('fingerprint', 'text', required)
    .addColumn('answer', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await db.schema.alterTable('staff_actions').addColumn('subscription_id', 'bigint').execute();
  await sql`create index staff_actions_by_subscription on staff_actions (subscription_id)
    where subscription_id is not null`.execute(db);
}
