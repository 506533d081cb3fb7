import type { Kysely } from 'kysely';
import { primary, required } from '../database/columns';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('slips')
    .addColumn('order_id', 'text', primary)
    .addColumn('body', 'text', required)
    .addColumn('updated_at', 'bigint', required)
    .execute();
}
