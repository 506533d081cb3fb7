/**
 * Where an order stands. OPEN: nothing is paid. PROCESSING: a gateway has it and has not answered yet.
 * EXPIRED: it lapsed, or was replaced or cancelled, unpaid. REVIEW: its money came and waits for staff.
 */
export const ORDER_STATES = [
  'OPEN',
  'PROCESSING',
  'PAID',
  'FAILED',
  'EXPIRED',
  'REVIEW',
  'REFUNDING',
  'REFUNDED',
] as const;
export type OrderState = (typeof ORDER_STATES)[number];
