import type { OpenDay } from '../../../src/contract/appointments';
import { formatDate, formatDateTime } from '../../../src/contract/rules/dates';
import { DAY } from '../../platform/clock';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import type { Context } from '../../platform/services';
import type { Service } from '../../platform/database/schema/care';

const DAYS_AHEAD = 14;

export const servicesOnOffer = (db: Database) =>
  db.selectFrom('appointment_services').where('capacity', '>', 0);

export async function serviceOnOffer(db: Database, id: string): Promise<Service> {
  const service = await servicesOnOffer(db).selectAll().where('id', '=', id).executeTakeFirst();
  if (!service) throw refusal('Dịch vụ này không còn nhận lịch hẹn. Quý khách vui lòng chọn dịch vụ khác.');
  return service;
}

/** The days from tomorrow on that have room, each with its free times. */
export async function openDays({ db, now }: Context, service: Service): Promise<OpenDay[]> {
  const filled = await db
    .selectFrom('appointments')
    .select('starts_at')
    .where((where) => where.and({ service_id: service.id, status: 'BOOKED' }))
    .where('starts_at', '>', now)
    .groupBy('starts_at')
    .having(({ fn }) => fn.countAll(), '>=', service.capacity)
    .execute();
  const full = new Set(filled.map(({ starts_at }) => formatDateTime(starts_at)));
  return Array.from({ length: DAYS_AHEAD }, (_, index) => formatDate(now + (index + 1) * DAY))
    .map((date) => ({ date, times: service.times.split(' ').filter((time) => !full.has(`${date} ${time}`)) }))
    .filter(({ times }) => times.length);
}
