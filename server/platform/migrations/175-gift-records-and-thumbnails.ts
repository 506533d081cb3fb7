import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  await sql`create index gifts_by_user on gifts (activated_by) where activated_by is not null`.execute(db);
  // Apart from the photos: SQLite reaches a column that follows a large one only by reading through it.
  await db.schema
    .createTable('photo_thumbnails')
    .addColumn('photo_id', 'bigint', (column) =>
      column.primaryKey().references('collaborator_photos.id').onDelete('cascade'),
    )
    .addColumn('jpeg', isPostgres(db) ? 'bytea' : 'blob', (column) => column.notNull())
    .execute();
}
