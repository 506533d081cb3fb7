// Every decision about an order and its money. Nothing here reads a database or a clock.
import type { OrderState } from '../../src/contract/order-state';
import { CAUSE_CLAUSES } from '../../src/contract/rules/causes';
import { HOUR } from '../platform/clock';
import type { Order, StoredState, Verdict } from '../platform/database/schema/orders';

export const ORDER_LIFE_MS = HOUR;

export const UNPAID: readonly StoredState[] = ['OPEN', 'PROCESSING', 'FAILED'];
/** The states of an order that is delivered, and has not been taken back. */
export const SOLD: readonly StoredState[] = ['PAID', 'CONFIRMED'];

const TRANSITIONS = {
  /** An attempt was opened at a gateway. */
  started: { from: UNPAID, to: 'PROCESSING' },
  /** The last attempt under way was declined, or the plain webhook said FAIL. */
  declined: { from: ['OPEN', 'PROCESSING'], to: 'FAILED' },
  /** The last attempt under way was cancelled, or ran out with nothing paid. */
  abandoned: { from: ['PROCESSING'], to: 'OPEN' },
  delivered: { from: [...UNPAID, 'REVIEW'], to: 'PAID' },
  /** The money cannot be delivered, or has to be returned by a person. */
  held: { from: [...UNPAID, 'PAID', 'REFUNDING'], to: 'REVIEW' },
  refunding: { from: ['REVIEW', 'PAID'], to: 'REFUNDING' },
  refunded: { from: ['REFUNDING'], to: 'REFUNDED' },
} as const satisfies Record<string, { from: readonly StoredState[]; to: StoredState }>;
export type Transition = keyof typeof TRANSITIONS;

/** The state of an order or a charge after `transition`, or undefined where that cannot happen to it. */
export function after<Name extends Transition>(state: StoredState, transition: Name) {
  const { from, to } = TRANSITIONS[transition];
  return from.some((allowed) => allowed === state) ? (to as (typeof TRANSITIONS)[Name]['to']) : undefined;
}

type Dated = Pick<Order, 'state' | 'reason' | 'created_at'>;

const isOnOffer = ({ reason, created_at }: Dated, now: number) => !reason && now < created_at + ORDER_LIFE_MS;

/**
 * The `state` that the API reports. An order that is not paid in advance has none. An order that a gateway is still
 * working on never reads as EXPIRED, because its money may be on the way.
 */
export function stateOf(order: Dated, now: number): OrderState | undefined {
  if (order.state === 'CONFIRMED' || order.state === 'CANCELLED') return undefined;
  return order.state === 'OPEN' && !isOnOffer(order, now) ? 'EXPIRED' : order.state;
}

export const isPayable = (order: Dated, now: number) => UNPAID.includes(order.state) && isOnOffer(order, now);

/** For pages that know no `state`. They show success for SUCCESS, and "do not pay again" for PENDING. */
const PAYMENT_STATUS = {
  OPEN: 'PENDING',
  PROCESSING: 'PENDING',
  PAID: 'SUCCESS',
  FAILED: 'FAIL',
  EXPIRED: 'FAIL',
  REVIEW: 'PENDING',
  REFUNDING: 'PENDING',
  REFUNDED: 'FAIL',
} as const satisfies Record<OrderState, string>;

/** A declined order is reported as declined, even if another order has replaced it since. */
export const causeOf = ({ state, reason }: Dated) =>
  state === 'FAILED' && reason !== 'cancelled' ? null : reason;

/** Where an order stands, as the API tells it. */
export function statusOf(
  order: Dated & Pick<Order, 'extra_state' | 'part_refunded' | 'part_owed'>,
  now: number,
) {
  const state = stateOf(order, now);
  const payment_status = PAYMENT_STATUS[state ?? (order.state === 'CONFIRMED' ? 'PAID' : 'EXPIRED')];
  const cause = causeOf(order);
  return {
    payment_status,
    state,
    extraPayment: order.extra_state ?? undefined,
    reason: cause && CAUSE_CLAUSES.has(cause) ? cause : undefined,
    partRefunded:
      (order.state !== 'REFUNDED' && order.state !== 'CANCELLED' && order.part_refunded) || undefined,
    partOwed: order.part_owed || undefined,
  };
}

type Terms = Pick<Order, 'customer_id' | 'terms'>;

/**
 * Compares a request with the `open` orders of its subscription or cart. The customer gets the `same` order if there is
 * one, and their others are `replaced`. Another customer's order stays open until one of the two is paid.
 */
export function placing<Open extends Terms & Dated>(request: Terms, open: Open[], now: number) {
  const own = open.filter(({ customer_id }) => customer_id === request.customer_id);
  // A declined order is not given out again: the page would take its FAIL for the result of the next payment.
  const same = own.find(
    (order) => order.terms === request.terms && order.state !== 'FAILED' && isOnOffer(order, now),
  );
  return { same, replaced: own.filter((order) => order !== same) };
}

/** What becomes of a charge not seen before. The seller can still turn `delivered` into `review`. */
export function verdictOn(order: Order | undefined, amount: number): Verdict {
  if (order?.method !== 'online') return 'unknown_order';
  if (!UNPAID.includes(order.state)) return 'paid_twice';
  if (order.total !== amount) return 'wrong_amount';
  return order.reason === 'superseded' || order.reason === 'cancelled' ? 'review' : 'delivered';
}

/** A customer can cancel only what nobody is known to be paying. */
export const isCancellable = ({ state }: Order) => state === 'OPEN' || state === 'FAILED';
