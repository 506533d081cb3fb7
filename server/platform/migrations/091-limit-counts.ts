import { sql, type Kysely } from 'kysely';
import { primary, required } from '../database/columns';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('limit_counts')
    .addColumn('key', 'text', primary)
    .addColumn('spent', 'integer', required)
    .addColumn('lapses_at', 'bigint', required)
    .execute();
  await sql`insert into limit_counts
    select case when source like 'address %' then 'staff ' else 'staff name ' end || source, tries, lapses_at
    from staff_sign_in_tries`.execute(db);
  await db.schema.dropTable('staff_sign_in_tries').execute();
}
