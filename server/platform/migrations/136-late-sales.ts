import { sql, type Kysely } from 'kysely';

/** The books find other sales by the time at which their money came, so only these need an index of their own. */
export async function up(db: Kysely<unknown>) {
  await sql`drop index receipts_by_delivery`.execute(db);
  await sql`create index charges_delivered_late on charges (delivered_at) where delivered_at != received_at`.execute(
    db,
  );
}
