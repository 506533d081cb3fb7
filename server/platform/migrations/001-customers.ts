import type { Kysely } from 'kysely';
import { primary, references, required } from '../database/columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
    .createTable('facts')
    .addColumn('name', 'text', primary)
    .addColumn('value', 'text', required)
    .execute();

  await schema
    .createTable('customers')
    .addColumn('id', 'text', primary)
    .addColumn('phone', 'text', required)
    .addColumn('fullname', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('is_test', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();

  await schema
    .createTable('idempotency_keys')
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('key', 'text', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('answer', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addPrimaryKeyConstraint('idempotency_keys_key', ['customer_id', 'key'])
    .execute();
}
