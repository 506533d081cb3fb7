import type { Kysely } from 'kysely';
import { references, required } from '../database/columns';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('hand_overs')
    .addColumn('order_id', 'text', references('orders.id'))
    .addColumn('key', 'text', required)
    .addColumn('turn', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('handed_at', 'bigint', required)
    .addPrimaryKeyConstraint('hand_overs_pkey', ['order_id', 'key'])
    .execute();
}
