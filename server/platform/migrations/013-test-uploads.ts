import type { Kysely } from 'kysely';
import { required, unique } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  await tableWithId(db, 'test_uploads')
    .addColumn('customer_id', 'text', required)
    .addColumn('path', 'text', unique)
    .addColumn('base64', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
}
