// The staff console's queues. Each lists what waits, oldest first.
import { enums, integer, nullable, optional, string, type } from 'superstruct';
import { defineCall, Nothing } from './call';
import { PageRequest, pageShape, paging } from './page';
import { Done, STAFF_API, typed, Visit } from './staff';
import { Charge, Invoice, Parcel } from './staff-orders';

/** Counting stops here, so that a long queue costs no more than a short one. */
export const MOST_COUNTED = 1000;

export const PARCEL_STAGES = ['confirmed', 'packed', 'shipped'] as const;
export type ParcelStage = (typeof PARCEL_STAGES)[number];

export const countQueues = defineCall({
  purpose: 'count what waits in each queue',
  path: `${STAFF_API}/counts`,
  caller: 'support',
  request: Nothing,
  answer: type({
    review: integer(),
    unsettled: integer(),
    activations: integer(),
    failures: integer(),
    invoices: integer(),
    advice: integer(),
    appointments: integer(),
    confirmed: integer(),
    packed: integer(),
    shipped: integer(),
  }),
});

export const listReview = defineCall({
  purpose: 'list money that waits for a decision',
  path: `${STAFF_API}/review`,
  caller: 'support',
  request: PageRequest,
  answer: pageShape(Charge),
});

export const listFailures = defineCall({
  purpose: 'list events and mail whose last try failed',
  path: `${STAFF_API}/failures`,
  caller: 'support',
  request: PageRequest,
  answer: pageShape(
    type({
      id: integer(),
      channel: enums(['event', 'mail']),
      type: string(),
      customer_id: string(),
      order_code: nullable(string()),
      error: string(),
      tries: integer(),
      /** Null once it is given up. */
      next_try_at: nullable(integer()),
      created_at: integer(),
    }),
  ),
});

export const retryFailures = defineCall({
  purpose: 'have a failed event or mail tried again now, or all of them where `id` is null',
  path: `${STAFF_API}/retry`,
  caller: 'support',
  writes: true,
  request: type({ id: nullable(integer()) }),
  answer: Done,
});

export const listInvoices = defineCall({
  purpose: 'list invoices and adjustments to issue',
  path: `${STAFF_API}/invoices`,
  caller: 'support',
  request: PageRequest,
  answer: pageShape(Invoice),
});

export const recordInvoice = defineCall({
  purpose: "record the number under which an order's invoice, or its adjustment `id`, was issued",
  path: `${STAFF_API}/record-invoice`,
  caller: 'support',
  writes: true,
  request: type({ order_code: typed, id: optional(integer()), number: typed }),
  answer: Done,
});

export const listAdvice = defineCall({
  purpose: 'list customers who asked to be called',
  path: `${STAFF_API}/advice`,
  caller: 'support',
  request: PageRequest,
  answer: pageShape(
    type({
      customer_id: string(),
      fullname: string(),
      phone: string(),
      email: string(),
      created_at: integer(),
    }),
  ),
});

export const closeAdvice = defineCall({
  purpose: 'record that a customer was called',
  path: `${STAFF_API}/close-advice`,
  caller: 'support',
  writes: true,
  request: type({ customer_id: typed, note: typed }),
  answer: Done,
});

export const listAppointments = defineCall({
  purpose: "list a day's appointments",
  path: `${STAFF_API}/appointments`,
  caller: 'support',
  request: type({ ...paging, day: typed }),
  answer: pageShape(Visit),
});

export const listParcels = defineCall({
  purpose: 'list shop orders that are still to be packed, shipped or delivered',
  path: `${STAFF_API}/parcels`,
  caller: 'support',
  request: type({ ...paging, stage: enums(PARCEL_STAGES) }),
  answer: pageShape(Parcel),
});
