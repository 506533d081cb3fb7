import { getCustomer, type Person } from '../../src/contract/staff';
import { findCustomer } from '../platform/auth/customers';
import type { Database } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { read } from '../platform/http/read';

const MOST_APPOINTMENTS = 50;

/** Somebody whose contract was imported, and who has never signed in, is known by that contract. */
export async function findPerson(db: Database, id: string): Promise<Person | undefined> {
  const found =
    (await findCustomer(db, id)) ??
    (await db
      .selectFrom('contracts')
      .select(['fullname', 'phone', 'email', 'address'])
      .where('customer_id', '=', id)
      .limit(1)
      .executeTakeFirst());
  return (
    found && { id, fullname: found.fullname, phone: found.phone, email: found.email, address: found.address }
  );
}

export const visits = (db: Database) =>
  db
    .selectFrom('appointments')
    .innerJoin('appointment_services', 'appointment_services.id', 'service_id')
    .select([
      'code',
      'customer_id',
      'title as service',
      'starts_at',
      'fullname',
      'phone',
      'address',
      'note',
      'status',
    ]);

export const customerPage = read(getCustomer, async ({ id }, { db }) => {
  const customer = await findPerson(db, id);
  if (!customer) throw refusal('Không tìm thấy khách hàng.');
  return {
    customer,
    appointments: await visits(db)
      .where('customer_id', '=', id)
      .orderBy('appointments.id', 'desc')
      .limit(MOST_APPOINTMENTS)
      .execute(),
  };
});
