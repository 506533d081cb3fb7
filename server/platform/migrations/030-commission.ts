import type { Kysely } from 'kysely';
import { primary, references, required, unique } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await schema
    .createTable('referral_codes')
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('code', 'text', unique)
    .addPrimaryKeyConstraint('referral_codes_key', ['customer_id'])
    .execute();

  await tableWithId(db, 'commission_entries')
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('kind', 'text', required)
    .addColumn('reference', 'text', required)
    .addColumn('buyer_phone', 'text', required)
    .addColumn('order_total', 'bigint', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('created_at', 'bigint', required)
    .addUniqueConstraint('commission_entries_once', ['kind', 'reference'])
    .execute();
  await schema
    .createIndex('commission_entries_by_customer')
    .on('commission_entries')
    .columns(['customer_id', 'id'])
    .execute();

  await schema
    .createTable('offers')
    .addColumn('id', 'text', primary)
    .addColumn('kind', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('link', 'text', required)
    .addColumn('ends_at', 'bigint', required)
    .execute();

  await schema
    .createTable('offer_codes')
    .addColumn('offer_id', 'text', references('offers.id'))
    .addColumn('code', 'text', required)
    .addColumn('customer_id', 'text', (column) => column.references('customers.id'))
    .addPrimaryKeyConstraint('offer_codes_key', ['offer_id', 'code'])
    .addUniqueConstraint('offer_codes_one_each', ['offer_id', 'customer_id'])
    .execute();

  await schema
    .createTable('offer_clicks')
    .addColumn('offer_id', 'text', references('offers.id'))
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('clicked_at', 'bigint', required)
    .addPrimaryKeyConstraint('offer_clicks_key', ['offer_id', 'customer_id'])
    .execute();
}
