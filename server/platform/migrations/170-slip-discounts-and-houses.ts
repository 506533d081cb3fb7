import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>) {
  await db.schema.alterTable('delivery_addresses').addColumn('house', 'text').execute();
  // The body is a JSON object, and the two databases share no function that adds a field to one.
  await sql`update slips
    set body = substr(body, 1, length(body) - 1) || ',"discount":'
      || (select cast(discount as text) from orders where orders.code = slips.order_id) || '}'
    where order_id in (select code from orders where discount > 0)`.execute(db);
}
