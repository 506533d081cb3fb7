import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../database/dialect';

/** For the console's search, which must word each expression and condition as it stands here. */
export async function up(db: Kysely<unknown>) {
  const ofRecipient = (field: string) =>
    isPostgres(db) ? `substring(recipient from '"${field}":"([^"]*)"')` : `recipient ->> '${field}'`;
  await sql`drop index orders_by_tracking`.execute(db);
  for (const index of [
    'customers_by_email on customers (lower(email))',
    'contracts_by_email on contracts (lower(email))',
    'subscriptions_by_email on subscriptions (lower(email))',
    "orders_by_email on orders (lower(email)) where email != ''",
    'contracts_by_id_number on contracts (id_number)',
    "invoices_by_spelling on invoices (ltrim(upper(number), '0'))",
    'orders_by_tracking on shop_order_details (upper(tracking_code)) where tracking_code is not null',
    `parcels_by_phone on shop_order_details ((${ofRecipient('phone')}), confirmed_at)`,
    `parcels_by_name on shop_order_details ((${ofRecipient('fullname')}), confirmed_at)`,
  ])
    await sql.raw(`create index ${index}`).execute(db);
}
