import type { Kysely } from 'kysely';
import { primary, required } from '../database/columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('articles')
    .addColumn('id', 'text', primary)
    .addColumn('title', 'text', required)
    .addColumn('summary', 'text', required)
    .addColumn('content', 'text', required)
    .addColumn('published_at', 'bigint', required)
    .execute();
}
