import { TIMINGS } from '../config/timings';
import { LEGACY_FAILURE, type PaymentResult } from '../contract/payment';

/** How far an order has come, as far as this device knows. */
export type Stage =
  /** The server was asked for it. It has a key, and no id yet. */
  | 'placing'
  /** The host was asked to take the payment, and has not said how that went. */
  | 'paying'
  /** The host said that it was cancelled or failed. */
  | 'unpaid'
  /** The host said that it was paid. */
  | 'reported'
  /** Settled, and the customer knows. It is remembered a while so that a repeated result is recognised. */
  | 'closed';

export type Verdict = 'paid' | 'pending' | 'failed';

export const hostSaysPaid = ({ status_type, trans_id }: PaymentResult) =>
  status_type ? status_type === 'success' : trans_id !== '' && trans_id !== LEGACY_FAILURE;

export const verdictOf = (paymentStatus: string): Verdict =>
  paymentStatus === 'SUCCESS' ? 'paid' : paymentStatus === 'PENDING' ? 'pending' : 'failed';

/** Once the host has said "paid", nothing it says later makes the order payable again. */
export function stageAfterResult(stage: Stage, paid: boolean): Stage {
  if (stage === 'closed' || stage === 'reported') return stage;
  return paid ? 'reported' : 'unpaid';
}

/** The host was given this order and said nothing, so it may be paid whatever came of a later attempt. */
export const isUnanswered = (order: { stage: Stage; unanswered?: boolean }) =>
  order.stage === 'paying' || order.unanswered;

export const isRecent = (age: number) => age < TIMINGS.paymentHold;

/** An order that was handed to the host may have been paid, so it is kept long after the others. */
export const isWorthKeeping = (stage: Stage, age: number) =>
  stage === 'placing' || stage === 'closed' ? isRecent(age) : age < TIMINGS.openOrderMemory;

/** What an earlier order that is still pending means for a new tap on Confirm. */
export function planFor(stage: Stage, sameIntent: boolean, age: number): 'wait' | 'reuse' | 'ignore' {
  if (stage === 'reported') return sameIntent || isRecent(age) ? 'wait' : 'ignore';
  return sameIntent && stage !== 'closed' && isRecent(age) ? 'reuse' : 'ignore';
}

/** Whether an order that is still pending when the pages open deserves a "do not pay again". */
export const mayBePaid = (stage: Stage, age: number) =>
  stage === 'reported' || (stage === 'paying' && isRecent(age));

/** What shows after the nth check in a row has answered PENDING. */
export function phaseWhilePending(checks: number): 'checking' | 'polling' | 'waiting' {
  if (checks < 2) return 'checking';
  return (checks - 2) * TIMINGS.pendingRetry < TIMINGS.pendingPolling ? 'polling' : 'waiting';
}
