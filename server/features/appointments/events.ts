import { emit } from '../../platform/outbox/queue';
import type { Store } from '../../platform/services';

export async function announceAppointment(store: Store, change: 'booked' | 'cancelled', code: string) {
  const appointment = await store.db
    .selectFrom('appointments')
    .innerJoin('appointment_services', 'appointment_services.id', 'service_id')
    .select(['code as appointment_code', 'customer_id', 'fullname', 'phone', 'address', 'note'])
    .select(['service_id', 'title as service_name', 'starts_at'])
    .where('code', '=', code)
    .executeTakeFirstOrThrow();
  const starts_at = new Date(appointment.starts_at).toISOString();
  await emit(store, `appointment.${change}`, code, { ...appointment, starts_at });
}
