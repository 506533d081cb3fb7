import type { Kysely } from 'kysely';
import { required } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('mini_app_permissions')
    .addColumn('customer_id', 'text', required)
    .addColumn('app_id', 'text', required)
    .addColumn('granted_at', 'bigint', required)
    .addPrimaryKeyConstraint('mini_app_permissions_key', ['customer_id', 'app_id'])
    .execute();

  await tableWithId(db, 'telemetry')
    .addColumn('customer_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await db.schema.createIndex('telemetry_by_age').on('telemetry').column('created_at').execute();
}
