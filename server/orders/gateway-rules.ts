// What to do about an attempt or a refund, given what its gateway says. Nothing here reads a database or a clock.
import { DAY, HOUR, MINUTE } from '../platform/clock';
import { pauseAfter, type BackOff } from '../platform/jobs/back-off';
import type { AttemptState } from '../platform/database/schema/orders';

export const ATTEMPT_LIFE_MS = 15 * MINUTE;
/** A bank may finish what a customer began in an attempt's last moment. */
const GRACE_MS = 5 * MINUTE;

/**
 * What a gateway says of an attempt. `waiting`: the customer has not paid, or has not even opened it.
 * `confirming`: the customer has, and the bank has not answered. `too_soon`: it was asked a moment ago, and will not
 * answer again yet. `unknown`: it gave no usable answer.
 */
export type AttemptStatus =
  'paid' | 'declined' | 'cancelled' | 'waiting' | 'confirming' | 'too_soon' | 'unknown';

/** Time alone ends no attempt: the gateway must say, after its expiry, that nothing was paid. */
export function attemptAfter(status: AttemptStatus, expiresAt: number, now: number): AttemptState {
  if (status === 'paid' || status === 'declined') return status;
  if (status === 'cancelled') return 'abandoned';
  return status === 'waiting' && now >= expiresAt + GRACE_MS ? 'abandoned' : 'pending';
}

/** Whether another attempt may start, given what was just learnt of those under way. */
export const mayTryAgain = (statuses: AttemptStatus[]) =>
  statuses.every((status) => status !== 'confirming' && status !== 'unknown');

/** What a gateway says of a refund. `none`: it has heard of none. */
export type RefundStatus = 'done' | 'refused' | 'under_way' | 'none' | 'unknown';

/**
 * A refund that may have been sent is asked about first, and sent again only if the gateway has heard of none.
 * `status` is the answer to that question, or to the refund itself.
 */
export function refundStep(state: 'due' | 'sent', status?: RefundStatus) {
  if (!status) return state === 'due' ? 'send' : 'ask';
  if (status === 'none') return 'send';
  return status === 'done' || status === 'refused' ? status : 'wait';
}

const QUERIES: BackOff = { firstMs: 10_000, growth: 2, longestMs: HOUR, mostTries: Infinity };

/**
 * When to ask about an attempt next. One under way is asked about with back-off, and as soon as it can have run out.
 * One that came to nothing is asked about once more a day later, in case its page took money after all.
 */
export function nextQueryAt(
  { state, tries, expires_at }: { state: AttemptState; tries: number; expires_at: number },
  now: number,
): number | null {
  if (state === 'paid') return null;
  if (state !== 'pending') return now < expires_at + DAY ? expires_at + DAY : null;
  const next = now + pauseAfter(QUERIES, tries + 1);
  return now < expires_at + GRACE_MS ? Math.min(next, expires_at + GRACE_MS) : next;
}
