import type { Booking } from '../../../src/contract/appointments';
import * as calls from '../../../src/contract/appointments';
import { formatDate, readDate } from '../../../src/contract/rules/dates';
import { TEXT_LIMIT, visible } from '../../../src/contract/rules/words';
import { randomCode } from '../../platform/codes';
import { lock } from '../../platform/database/dialect';
import { refusal } from '../../platform/http/answers';
import { readAddress, readName, readPhone } from '../../platform/http/customer-input';
import type { Call } from '../../platform/http/route';
import { write } from '../../platform/http/write';
import { announceAppointment } from './events';
import { addNotification } from '../../platform/inbox/notify';
import { openDays, serviceOnOffer } from './slots';

/** So that nobody can hold a whole calendar. */
const MOST_UPCOMING = 5;

function contactOf(data: Booking) {
  const contact = {
    fullname: readName(data.fullname),
    phone: readPhone(data.phone),
    address: readAddress(data.address),
    note: visible(data.note).trim(),
  };
  if (contact.note.length > TEXT_LIMIT) throw refusal(`Ghi chú chỉ gồm tối đa ${TEXT_LIMIT} ký tự`);
  return contact;
}

async function checkOwnCalendar(
  { db, now, customer }: Call,
  serviceId: string,
  startsAt: number | undefined,
) {
  const upcoming = await db
    .selectFrom('appointments')
    .select(['service_id', 'starts_at'])
    .where((where) => where.and({ customer_id: customer.id, status: 'BOOKED' }))
    .where('starts_at', '>', now)
    .execute();
  if (upcoming.some((own) => own.service_id === serviceId && own.starts_at === startsAt)) {
    throw refusal('Quý khách đã có lịch hẹn cho dịch vụ này vào giờ đã chọn.');
  }
  if (upcoming.length >= MOST_UPCOMING) {
    throw refusal(
      `Quý khách đang có ${MOST_UPCOMING} lịch hẹn sắp tới. Vui lòng hủy bớt trước khi đặt thêm.`,
    );
  }
}

export const book = write(calls.book, async (data, call) => {
  const { db, now, customer } = call;
  const contact = contactOf(data);
  const service = await serviceOnOffer(db, data.service_id);
  const startsAt = readDate(`${data.date} ${data.time}`);
  await checkOwnCalendar(call, service.id, startsAt);
  await lock(db, `appointments ${service.id}`);
  const day = (await openDays(call, service)).find(({ date }) => startsAt && date === formatDate(startsAt));
  if (!startsAt || !day?.times.includes(data.time)) {
    throw refusal('Khung giờ này không còn trống. Quý khách vui lòng chọn giờ khác.');
  }
  const code = randomCode('LH', 8);
  await db
    .insertInto('appointments')
    .values({
      ...contact,
      code,
      customer_id: customer.id,
      service_id: service.id,
      starts_at: startsAt,
      status: 'BOOKED',
      created_at: now,
    })
    .execute();
  await announceAppointment(call, 'booked', code);
  await addNotification(call, customer.id, {
    title: 'Đặt lịch hẹn thành công',
    body: `${service.title}, lúc ${data.time} ngày ${day.date}. Mã lịch hẹn ${code}.`,
    route: '/lichsu',
  });
  return { id: code };
});
