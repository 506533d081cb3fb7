import { type, type Infer } from 'superstruct';
import { flag, list, text } from './fields';
import type { Settings } from './settings';

export const appointmentsPath = ({ api }: Settings) => `${api.shopping}/v1/web/appointment/events`;

export const BookableService = type({ id: text, title: text, description: text });
export type BookableService = Infer<typeof BookableService>;

/** `date` is `dd/mm/yyyy`, and `times` are the `HH:mm` that still have room. */
export const OpenDay = type({ date: text, times: list(text) });
export type OpenDay = Infer<typeof OpenDay>;

/** The `data` of `book`. */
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
  id: text,
  service: text,
  starts_at: text,
  fullname: text,
  phone: text,
  address: text,
  note: text,
  status: text,
  can_cancel: flag,
});
export type Appointment = Infer<typeof Appointment>;
