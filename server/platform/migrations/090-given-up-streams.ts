import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>) {
  await sql`create index outbox_given_up on outbox (stream, id) where state = 'failed'`.execute(db);
}
