// What to do about an attempt or a refund, given what its gateway says. Nothing here reads a database or a clock.
import { DAY, HOUR, MINUTE } from '../platform/clock';

export const ATTEMPT_LIFE_MS = 15 * MINUTE;
/** A bank may finish what a customer began in an attempt's last moment. */
const GRACE_MS = 5 * MINUTE;

/**
 * A gateway's word on an attempt. `waiting`: the customer has not paid, or has not even opened it.
 * `confirming`: the customer has, and the bank has not answered. `too_soon`: it was asked a moment ago, and will not
 * answer again yet. `unknown`: it gave no usable answer.
 */
export type Finding = 'paid' | 'declined' | 'cancelled' | 'waiting' | 'confirming' | 'too_soon' | 'unknown';

/** Money is still taken for an attempt that has ended otherwise. */
export type AttemptState = 'pending' | 'paid' | 'declined' | 'abandoned';

/** Time alone ends no attempt: the gateway must say, after its expiry, that nothing was paid. */
export function attemptAfter(finding: Finding, expiresAt: number, now: number): AttemptState {
  if (finding === 'paid' || finding === 'declined') return finding;
  if (finding === 'cancelled') return 'abandoned';
  return finding === 'waiting' && now >= expiresAt + GRACE_MS ? 'abandoned' : 'pending';
}

/** Whether another attempt may start, given what was just learnt of those under way. */
export const mayTryAgain = (findings: Finding[]) =>
  findings.every((finding) => finding !== 'confirming' && finding !== 'unknown');

/** `sent` is stored before the call leaves, so that whoever finds it after a crash knows that it may have arrived. */
export type RefundState = 'due' | 'sent' | 'done' | 'refused';

/** A gateway's word on a refund. `none`: it has heard of none. */
export type RefundFinding = 'done' | 'refused' | 'under_way' | 'none' | 'unknown';

/**
 * A refund that may have been sent is asked about first, and sent again only if the gateway has heard of none.
 * `finding` is the answer to that question, or to the refund itself.
 */
export function refundStep(state: 'due' | 'sent', finding?: RefundFinding) {
  if (!finding) return state === 'due' ? 'send' : 'ask';
  if (finding === 'none') return 'send';
  return finding === 'done' || finding === 'refused' ? finding : 'wait';
}

/** The pause after a number of fruitless tries: from `firstMs`, doubling up to an hour. */
export const backOff = (tries: number, firstMs: number) => Math.min(firstMs * 2 ** tries, HOUR);

const FIRST_QUERY_MS = 10_000;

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
  const next = now + backOff(tries, FIRST_QUERY_MS);
  return now < expires_at + GRACE_MS ? Math.min(next, expires_at + GRACE_MS) : next;
}
