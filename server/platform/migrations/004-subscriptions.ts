import { sql, type Kysely } from 'kysely';
import { primary, references, required, unique } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await schema
    .createTable('packages')
    .addColumn('id', 'bigint', primary)
    .addColumn('name', 'text', required)
    .addColumn('service_id', 'bigint', required)
    .addColumn('type_id', 'bigint', required)
    .addColumn('devices', 'integer', required)
    .execute();

  await schema
    .createTable('plans')
    .addColumn('package_id', 'bigint', references('packages.id'))
    .addColumn('months', 'integer', required)
    .addColumn('price', 'bigint', required)
    .addColumn('title', 'text', required)
    .addPrimaryKeyConstraint('plans_key', ['package_id', 'months'])
    .execute();

  await tableWithId(db, 'contracts')
    .addColumn('number', 'text', unique)
    // No reference: a contract is imported before its customer first signs in.
    .addColumn('customer_id', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('id_number', 'text', (column) => required(column).defaultTo(''))
    .addColumn('fullname', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('address_no', 'text', required)
    .addColumn('province_id', 'bigint', required)
    .addColumn('district_id', 'bigint', required)
    .addColumn('ward_id', 'bigint', required)
    .addColumn('street_id', 'bigint', required)
    .execute();
  await schema.createIndex('contracts_by_customer').on('contracts').column('customer_id').execute();

  await tableWithId(db, 'subscriptions')
    .addColumn('contract_id', 'bigint', references('contracts.id'))
    .addColumn('state', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('package_id', 'bigint', references('packages.id'))
    .addColumn('months', 'integer', required)
    .addColumn('expires_at', 'bigint')
    .execute();
  await schema.createIndex('subscriptions_by_contract').on('subscriptions').column('contract_id').execute();
  await schema.createIndex('subscriptions_by_phone').on('subscriptions').column('phone').execute();
  await sql`create unique index one_package_a_phone on subscriptions (phone) where state = 'active'`.execute(
    db,
  );

  await tableWithId(db, 'subscription_orders')
    .addColumn('code', 'text', unique)
    .addColumn('payment_id', 'text', (column) => references('payments.id')(column).unique())
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('contract_id', 'bigint', (column) => column.references('contracts.id'))
    .addColumn('order_type', 'integer', required)
    .addColumn('phone', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('package_id', 'bigint', references('packages.id'))
    .addColumn('title', 'text', required)
    .addColumn('months', 'integer', required)
    .addColumn('invoice', 'text')
    .execute();
  await schema
    .createIndex('subscription_orders_by_customer')
    .on('subscription_orders')
    .columns(['customer_id', 'id'])
    .execute();
}
