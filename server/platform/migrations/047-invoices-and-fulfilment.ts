import { sql, type Kysely } from 'kysely';
import { required, unique } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  await tableWithId(db, 'invoices')
    .addColumn('order_code', 'text', unique)
    .addColumn('customer_id', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('state', 'text', required)
    .addColumn('number', 'text')
    .addColumn('requested_at', 'bigint', required)
    .execute();
  await sql`create index invoices_to_issue on invoices (id) where state = 'requested'`.execute(db);
  // Nothing says which of the earlier ones were issued, so all of them join the queue.
  await sql`insert into invoices (order_code, customer_id, amount, state, requested_at)
    select code, orders.customer_id, receipts.amount, 'requested', received_at as at
      from subscription_orders as orders join receipts on receipts.payment_id = orders.payment_id
      where invoice is not null and outcome = 'delivered'
    union all
    select code, customer_id, total, 'requested', created_at
      from shop_orders where invoice is not null and status = 'confirmed'
    order by at`.execute(db);

  await db.schema.alterTable('shop_orders').addColumn('fulfilment', 'text').execute();
  await db.schema.alterTable('shop_orders').addColumn('tracking_code', 'text').execute();
  await db.schema
    .alterTable('shop_orders')
    .addColumn('predates_steps', 'integer', (column) => required(column).defaultTo(0))
    .execute();
  await sql`update shop_orders set predates_steps = 1 where status = 'confirmed'`.execute(db);
  await tableWithId(db, 'fulfilment_steps')
    .addColumn('order_code', 'text', required)
    .addColumn('step', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addUniqueConstraint('fulfilment_steps_once', ['order_code', 'step'])
    .execute();
}
