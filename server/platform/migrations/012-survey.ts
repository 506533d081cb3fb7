import type { Kysely } from 'kysely';
import { primary, required } from '../database/columns';

export async function up(db: Kysely<unknown>) {
  await db.schema
    .createTable('registrations')
    .addColumn('customer_id', 'text', primary)
    .addColumn('fullname', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();

  await db.schema
    .createTable('survey_answers')
    .addColumn('customer_id', 'text', required)
    .addColumn('survey_id', 'text', required)
    .addColumn('answers', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addPrimaryKeyConstraint('survey_answers_key', ['customer_id', 'survey_id'])
    .execute();
}
