import type { Kysely } from 'kysely';
import { primary, references, required, unique } from '../database/columns';
import { tableWithId } from '../database/dialect';

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await schema
    .createTable('appointment_services')
    .addColumn('id', 'text', primary)
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('times', 'text', required)
    .addColumn('capacity', 'integer', required)
    .addColumn('position', 'integer', required)
    .execute();

  await tableWithId(db, 'appointments')
    .addColumn('code', 'text', unique)
    .addColumn('customer_id', 'text', references('customers.id'))
    .addColumn('service_id', 'text', references('appointment_services.id'))
    .addColumn('starts_at', 'bigint', required)
    .addColumn('fullname', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema
    .createIndex('appointments_by_customer')
    .on('appointments')
    .columns(['customer_id', 'id'])
    .execute();
  await schema
    .createIndex('appointments_by_slot')
    .on('appointments')
    .columns(['service_id', 'starts_at'])
    .execute();
}
