import { unknown } from 'superstruct';
import { settings } from '../../src/config/settings';
import {
  Appointment,
  appointmentsPath,
  BookableService,
  OpenDay,
  type Booking,
} from '../../src/contract/appointments';
import { list } from '../../src/contract/fields';
import { pageShape } from '../../src/contract/page';
import { callEvent } from '../../src/session/call';

const path = appointmentsPath(settings);

export const getServices = () => callEvent(path, 'get_services', {}, list(BookableService));
export const getOpenDays = (service_id: string) =>
  callEvent(path, 'get_slots', { service_id }, list(OpenDay));
export const book = (booking: Booking, key: string) => callEvent(path, 'book', booking, unknown(), key);
export const getAppointments = (page: number) =>
  callEvent(path, 'get_list', { page }, pageShape(Appointment));
export const cancel = (id: string) => callEvent(path, 'cancel', { id }, unknown());
