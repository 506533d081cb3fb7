// What this device remembers of an order, and what follows from it.
import { TIMINGS } from '../config/timings';

/** What the host has said of an order. These names are stored. */
export type Stage =
  /** The server was asked for it. It has a key, and no id yet. */
  | 'placing'
  /** The host was asked to take the payment, and has not said how that went. */
  | 'paying'
  /** The host was never asked, or said that it was cancelled or failed. */
  | 'unpaid'
  /** The host or the server said that it was paid. */
  | 'reported'
  /** Settled, and the customer knows. It is remembered a while so that a repeated result is recognised. */
  | 'closed';

export interface OpenOrder<Summary = unknown> {
  /** The idempotency key, and the order's identity here. */
  key: string;
  /** The request, as JSON. Equal text is the same order; '' once it may not be reopened. */
  intent: string;
  /** The `order_id_payment`; '' until the server has answered. */
  id: string;
  /** The server's `detail`, for the host. */
  payload: unknown;
  summary: Summary;
  stage: Stage;
  /** When it was placed, or the host last had a part in it. */
  at: number;
  placedAt: number;
  /** It left the `paying` stage once without a word from the host. */
  unanswered?: boolean;
  /** The host has called a payment for it off, so a refusal from the server may be of that one. */
  calledOff?: boolean;
  /** The code that the customer knows it by. Missing until the server has been asked how it stands. */
  code?: string;
  /** The server called it failed or expired. Money can still come for it. */
  ended?: boolean;
}

/** A time in the future counts as past, or a clock that was set back would lock Confirm for as long. */
export const isRecent = (time: number, now: number) => Math.abs(now - time) < TIMINGS.paymentHold;

/** The server has it, and the customer has not seen the last of it. */
export const isUnsettled = ({ id, stage }: OpenOrder) => id !== '' && stage !== 'closed';

/** The host was given this order and said nothing, so it may be paid whatever came of a later attempt. */
export const isUnanswered = ({ stage, unanswered }: OpenOrder) =>
  stage === 'paying' || (stage === 'unpaid' && unanswered === true);

/** Whether the customer may have paid it, so that another payment needs their consent. */
export const mayBePaid = (order: OpenOrder, now: number) =>
  order.stage === 'reported' || (isUnanswered(order) && isRecent(order.at, now));

/** Whether it may be paid even though the server says that it has `expired`, or else that a payment for it failed. */
export const staysInDoubt = ({ stage, unanswered, calledOff }: OpenOrder, expired: boolean) =>
  unanswered === true || (stage !== 'unpaid' && (expired || calledOff === true));

/** Whether the screens say that its result is still to come. */
export const awaitsResult = (order: OpenOrder, now: number) =>
  order.stage === 'reported' || (mayBePaid(order, now) && !order.ended);

/** An order that the server has may have been paid, so it is kept long after the others. */
export const isWorthKeeping = (order: OpenOrder, now: number) =>
  isUnsettled(order) ? now - order.at < TIMINGS.openOrderMemory : isRecent(order.at, now);
