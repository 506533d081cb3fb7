import type { Kysely } from 'kysely';
import { primary, required } from '../database/columns';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('incidents')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('occurred_at', 'bigint', required)
    .addColumn('customers', 'text', required)
    .addColumn('decision', 'text')
    .addColumn('note', 'text')
    .addColumn('decided_at', 'bigint')
    .execute();
}
