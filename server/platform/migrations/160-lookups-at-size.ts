import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../database/dialect';

/** For finding one customer's data, and for the console's list of codes. `startsWith` needs text in byte order. */
export async function up(db: Kysely<unknown>) {
  const inByteOrder = isPostgres(db) ? 'text_pattern_ops' : '';
  await sql`drop index promotions_by_owner`.execute(db);
  for (const index of [
    'promotions_by_owner on promotions (customer_id, type, code)',
    ...(isPostgres(db) ? [`promotions_by_prefix on promotions (code ${inByteOrder})`] : []),
    'invoices_by_customer on invoices (customer_id)',
    'offer_codes_by_customer on offer_codes (customer_id) where customer_id is not null',
    'offer_clicks_by_customer on offer_clicks (customer_id)',
    'subscriptions_by_auto_payer on subscriptions (auto_payer) where auto_payer is not null',
    `staff_actions_by_detail on staff_actions (substr(detail || ' ', 1, 300) ${inByteOrder})`,
  ])
    await sql.raw(`create index ${index}`).execute(db);
}
