import type { Kysely } from 'kysely';
import { primary, required } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('imports')
    .addColumn('slot', 'integer', primary)
    .addColumn('id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('touched_at', 'bigint', required)
    .execute();
  await tableWithId(db, 'import_changes').addColumn('body', 'text', required).execute();

  await db.schema
    .createTable('surveys')
    .addColumn('id', 'text', primary)
    .addColumn('questions', 'text', required)
    .execute();
}
