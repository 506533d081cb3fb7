import type { Kysely } from 'kysely';
import { primary, references, required } from '../database/columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('payments')
    .addColumn('id', 'text', primary)
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('kind', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('status', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('settled_at', 'bigint')
    .execute();

  await schema
    .createTable('receipts')
    .addColumn('payment_id', 'text', required)
    .addColumn('transaction_id', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('outcome', 'text', required)
    .addColumn('received_at', 'bigint', required)
    .addPrimaryKeyConstraint('receipts_key', ['payment_id', 'transaction_id'])
    .execute();
}
