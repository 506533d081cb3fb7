import type { Kysely } from 'kysely';
import { references, required } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  await tableWithId(db, 'notifications')
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('title', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('route', 'text', required)
    .addColumn('is_read', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await db.schema
    .createIndex('notifications_by_customer')
    .on('notifications')
    .columns(['customer_id', 'id'])
    .execute();
}
