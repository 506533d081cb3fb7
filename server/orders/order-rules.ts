// Every decision about an order and its money. Nothing here reads a database or a clock.
import type { OrderState } from '../../src/contract/order-state';
import { HOUR } from '../platform/clock';

const ORDER_LIFE_MS = HOUR;

/** EXPIRED is never stored: `stateOf` reads it off the clock, so nothing has to sweep. */
export type StoredState = Exclude<OrderState, 'EXPIRED'>;
/** The states of money that has arrived. An order shares the state of the charge that paid for it. */
export type ChargeState = Extract<OrderState, 'PAID' | 'REVIEW' | 'REFUNDING' | 'REFUNDED'>;

export interface Order {
  customer_id: string;
  /** What is bought, for whom and at what price. Two requests are equal when these are. */
  terms: string;
  amount: number;
  state: StoredState;
  /**
   * Why it is no longer offered for payment. Late money still delivers a `replaced` order, and never an `overtaken`
   * one, for whose subscription or cart something else was paid since, or one that its customer `cancelled`.
   */
  closed: 'replaced' | 'overtaken' | 'cancelled' | null;
  created_at: number;
}

export const UNPAID: readonly StoredState[] = ['OPEN', 'PROCESSING', 'FAILED'];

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

type Standing = Pick<Order, 'state' | 'closed' | 'created_at'>;

const isOnOffer = ({ closed, created_at }: Standing, now: number) =>
  !closed && now < created_at + ORDER_LIFE_MS;

/** An order that a gateway is still working on never reads as EXPIRED: its money may be on the way. */
export const stateOf = (order: Standing, now: number): OrderState =>
  order.state === 'OPEN' && !isOnOffer(order, now) ? 'EXPIRED' : order.state;

export const isPayable = (order: Standing, now: number) =>
  UNPAID.includes(order.state) && isOnOffer(order, now);

/** For pages that know no `state`. They show success for SUCCESS, and "do not pay again" for PENDING. */
export const PAYMENT_STATUS = {
  OPEN: 'PENDING',
  PROCESSING: 'PENDING',
  PAID: 'SUCCESS',
  FAILED: 'FAIL',
  EXPIRED: 'FAIL',
  REVIEW: 'PENDING',
  REFUNDING: 'PENDING',
  REFUNDED: 'FAIL',
} as const satisfies Record<OrderState, string>;

/**
 * What a request does to the `earlier` orders of its subscription or cart: it gets the `same` one, or a new one takes
 * the place of the `replaced`. Another customer's order is left alone, until one of the two is paid.
 */
export function placing<Earlier extends Order>(
  request: Pick<Order, 'customer_id' | 'terms'>,
  earlier: Earlier[],
  now: number,
): { same?: Earlier; replaced: Earlier[] } {
  const own = earlier.filter(
    ({ customer_id, state, closed }) =>
      customer_id === request.customer_id && UNPAID.includes(state) && !closed,
  );
  // A declined order is not given out again: its FAIL would pass for the result of the next payment.
  const same = own.find(
    (order) => order.terms === request.terms && order.state !== 'FAILED' && isOnOffer(order, now),
  );
  return { same, replaced: own.filter((order) => order !== same) };
}

/** Those of a subscription's or cart's `others` that are overtaken when one order is delivered. */
export const overtakenAmong = <Other extends Order>(others: Other[]) =>
  others.filter(({ state, closed }) => UNPAID.includes(state) && (!closed || closed === 'replaced'));

/** Only `delivered` and `review` are the order's own money, and move it. All but `delivered` is to be returned. */
export type Verdict = 'delivered' | 'review' | 'paid_twice' | 'wrong_amount' | 'unknown_order';

/** What becomes of a charge not seen before. The seller can still turn `delivered` into `review`. */
export function verdictOn(order: Order | undefined, amount: number): Verdict {
  if (!order) return 'unknown_order';
  if (!UNPAID.includes(order.state)) return 'paid_twice';
  if (order.amount !== amount) return 'wrong_amount';
  return order.closed === 'overtaken' || order.closed === 'cancelled' ? 'review' : 'delivered';
}

/** An order's state once a payment has come to nothing, while `othersUnderWay` more attempts have no result. */
export const afterNoMoney = (state: StoredState, how: 'declined' | 'abandoned', othersUnderWay: number) =>
  (othersUnderWay ? undefined : after(state, how)) ?? state;

/** A customer can cancel only what nobody is known to be paying. */
export const isCancellable = ({ state }: Pick<Order, 'state'>) => state === 'OPEN' || state === 'FAILED';
