import { sql, type Kysely } from 'kysely';

/** For the console's search, queues and day's close. A query must spell a partial index's condition as it stands here. */
const INDEXES = [
  'customers_by_phone on customers (phone)',
  'contracts_by_phone on contracts (phone)',
  'addresses_by_phone on delivery_addresses (phone)',
  'appointments_by_phone on appointments (phone)',
  'appointments_by_time on appointments (starts_at, id)',
  'registrations_by_phone on registrations (phone)',
  'registrations_to_call on registrations (created_at, customer_id) where called_at is null',
  'receipts_by_transaction on receipts (transaction_id)',
  'receipts_by_time on receipts (received_at)',
  'receipts_by_delivery on receipts (delivered_at)',
  "receipts_owed on receipts (received_at) where state in ('REVIEW', 'REFUNDING')",
  'refunds_by_time on refunds (settled_at)',
  'shop_orders_by_tracking on shop_orders (tracking_code) where tracking_code is not null',
  "shop_orders_in_cash on shop_orders (created_at) where coalesce(payment_id, '') = ''",
  `shop_orders_under_way on shop_orders (coalesce(fulfilment, 'confirmed'), predates_steps, id)
    where status = 'confirmed' and recipient is not null
      and coalesce(fulfilment, 'confirmed') in ('confirmed', 'packed', 'shipped')`,
  'fulfilment_steps_by_time on fulfilment_steps (step, created_at)',
  'incidents_by_time on incidents (occurred_at, id)',
];

export async function up(db: Kysely<unknown>) {
  for (const index of INDEXES) await sql.raw(`create index ${index}`).execute(db);
}
