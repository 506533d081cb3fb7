import type { Appointment } from '../../../src/contract/appointments';
import * as calls from '../../../src/contract/appointments';
import type { Page } from '../../../src/contract/page';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { refusal } from '../../platform/http/answers';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { write } from '../../platform/http/write';
import { announceAppointment } from './events';
import { addNotification } from '../../platform/inbox/notify';

const ownAppointments = ({ db, customer }: Call) =>
  db
    .selectFrom('appointments')
    .innerJoin('appointment_services', 'appointment_services.id', 'service_id')
    .select(['code as id', 'title as service', 'starts_at', 'fullname', 'phone', 'address', 'note', 'status'])
    .where('customer_id', '=', customer.id);

export const listAppointments = read(
  calls.listAppointments,
  async (data, call): Promise<Page<Appointment>> => {
    const { rows, hasMore } = await pageOf(ownAppointments(call).orderBy('appointments.id', 'desc'), data);
    const items = rows.map((row) => {
      const status = row.status === 'BOOKED' && row.starts_at <= call.now ? 'PAST' : row.status;
      return { ...row, starts_at: formatDateTime(row.starts_at), status, can_cancel: status === 'BOOKED' };
    });
    return { items, has_more: hasMore };
  },
);

export const cancel = write(calls.cancel, async ({ id }, call) => {
  const appointment = await ownAppointments(call).where('code', '=', id).executeTakeFirst();
  if (!appointment) throw refusal('Không tìm thấy lịch hẹn.');
  if (appointment.status === 'CANCELLED') return;
  if (appointment.starts_at <= call.now) throw refusal('Lịch hẹn đã qua nên không thể hủy.');
  await call.db.updateTable('appointments').set({ status: 'CANCELLED' }).where('code', '=', id).execute();
  await announceAppointment(call, 'cancelled', id);
  await addNotification(call, call.customer.id, {
    title: 'Đã hủy lịch hẹn',
    body: `${appointment.service}, mã lịch hẹn ${id}.`,
    route: '/lichsu',
  });
});
