import type { Kysely } from 'kysely';

/** A customer's orders lie scattered over both tables. In these indexes all that a history shows lies together. */
export async function up({ schema }: Kysely<unknown>) {
  // In the order in which a purchase writes the tables, so that a running instance cannot deadlock with this.
  await schema
    .createIndex('payments_history')
    .on('payments')
    .columns(['customer_id', 'id', 'amount', 'status', 'created_at'])
    .execute();
  await schema
    .createIndex('subscription_orders_history')
    .on('subscription_orders')
    .columns(['customer_id', 'id', 'payment_id', 'code', 'title', 'phone', 'email'])
    .execute();
  await schema.dropIndex('subscription_orders_by_customer').execute();
}
