import type { Kysely } from 'kysely';
import { primary, references, required } from '../database/columns';
import { isPostgres, tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  // No reference to customers: somebody may be admitted before their first sign-in.
  await db.schema
    .createTable('collaborators')
    .addColumn('customer_id', 'text', primary)
    .addColumn('status', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();

  await tableWithId(db, 'collaborator_photos')
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('folder', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('jpeg', isPostgres(db) ? 'bytea' : 'blob', required)
    .addUniqueConstraint('collaborator_photos_once', ['customer_id', 'folder', 'digest'])
    .execute();
}
