import { sql, type Kysely } from 'kysely';

const TWO_DAYS = 2 * 24 * 60 * 60 * 1000;

const STATEMENTS = [
  'alter table attempts add column last_status text',
  'alter table attempts add column asked_at bigint',
  'alter table attempts add column doubt text',
  'alter table attempts add column review_at bigint',
  `update attempts set review_at = created_at + ${TWO_DAYS} where due_at is not null`,
  'create index attempts_for_review on attempts (review_at) where review_at is not null',
  'alter table refunds add column last_status text',
  'alter table refunds add column resends integer not null default 0',
];

export async function up(db: Kysely<unknown>) {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
