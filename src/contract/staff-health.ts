// What the console's first page shows to whoever is on call.
import { array, enums, integer, number, type } from 'superstruct';
import { defineCall, Nothing } from './call';
import { GATEWAYS } from './gateways';
import { STAFF_API } from './staff';

/** All that can report a payment. */
export const PAYMENT_SOURCES = [...GATEWAYS, 'webhook'] as const;
export type PaymentSource = (typeof PAYMENT_SOURCES)[number];

/** From these on the console warns. The sample alert rules have the same figures. */
export const ALARMING_DECLINES = 10;
export const ALARMING_SECONDS = { attempt: 3600, refund: 6 * 3600, review: 24 * 3600, event: 900 };

export const getHealth = defineCall({
  purpose:
    "read the last hour's payments by gateway, and how many seconds the oldest unsettled work has waited",
  path: `${STAFF_API}/health`,
  caller: 'support',
  request: Nothing,
  answer: type({
    gateways: array(
      type({
        gateway: enums(PAYMENT_SOURCES),
        paid: integer(),
        declined: integer(),
        abandoned: integer(),
        declines_in_a_row: integer(),
      }),
    ),
    waited: type({ attempt: number(), refund: number(), review: number(), event: number() }),
  }),
});
