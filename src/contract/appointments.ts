import { string, type, unknown, type Infer } from 'superstruct';
import { defineCall, Nothing } from './call';
import { flag, list, requiredText, status, text } from './fields';
import { PageRequest, pageShape } from './page';

export const BookableService = type({ id: requiredText, title: text, description: text });
export type BookableService = Infer<typeof BookableService>;

/** `date` is `dd/mm/yyyy`, and `times` are the `HH:mm` that still have room. */
export const OpenDay = type({ date: requiredText, times: list(text) });
export type OpenDay = Infer<typeof OpenDay>;

export const Booking = type({
  service_id: text,
  date: text,
  time: text,
  fullname: text,
  phone: text,
  address: text,
  note: text,
});
export type Booking = Infer<typeof Booking>;

/** `status` is BOOKED, CANCELLED or PAST. */
export const Appointment = type({
  id: requiredText,
  service: text,
  starts_at: text,
  fullname: text,
  phone: text,
  address: text,
  note: text,
  status,
  can_cancel: flag,
});
export type Appointment = Infer<typeof Appointment>;

const EVENTS = '{shopping}/v1/web/appointment/events';

export const listServices = defineCall({
  purpose: 'see what can be booked',
  path: EVENTS,
  event: 'get_services',
  caller: 'customer',
  request: Nothing,
  answer: list(BookableService),
});

export const listOpenDays = defineCall({
  purpose: 'choose a day and a time',
  path: EVENTS,
  event: 'get_slots',
  caller: 'customer',
  request: type({ service_id: string() }),
  answer: list(OpenDay),
});

export const book = defineCall({
  purpose: 'book an appointment',
  path: EVENTS,
  event: 'book',
  caller: 'customer',
  writes: true,
  request: Booking,
  answer: unknown(),
});

export const listAppointments = defineCall({
  purpose: 'see the appointments',
  path: EVENTS,
  event: 'get_list',
  caller: 'customer',
  request: PageRequest,
  answer: pageShape(Appointment),
});

export const cancel = defineCall({
  purpose: 'cancel an appointment',
  path: EVENTS,
  event: 'cancel',
  caller: 'customer',
  writes: true,
  request: type({ id: string() }),
  answer: unknown(),
});
