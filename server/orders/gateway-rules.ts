// What to do about an attempt or a refund, given what its gateway says. Nothing here reads a database or a clock.
import type { GatewayName } from '../../src/contract/gateways';
import { DAY, HOUR, MINUTE } from '../platform/clock';
import { pauseAfter, type BackOff } from '../platform/jobs/back-off';
import type {
  Attempt,
  AttemptState,
  AttemptStatus,
  Refund,
  RefundStatus,
} from '../platform/database/schema/orders';

/** The amounts that each gateway takes, and how long after one query about a payment it refuses the next. */
export const TERMS = {
  vnpay: { least: 5000, most: 999_999_999, queryGapMs: 5 * MINUTE },
  momo: { least: 1000, most: 50_000_000, queryGapMs: 0 },
} satisfies Record<GatewayName, object>;

export const takesAmount = (gateway: GatewayName, amount: number) =>
  amount >= TERMS[gateway].least && amount <= TERMS[gateway].most;

export const ATTEMPT_LIFE_MS = 15 * MINUTE;
/** A bank may finish what a customer began in an attempt's last moment. */
const GRACE_MS = 5 * MINUTE;
/** An attempt or a refund that has no final answer after this long goes to staff. */
export const UNSEEN_LIMIT_MS = 2 * DAY;
/** How long queries may take to confirm a signed notice of payment, before the attempt goes to staff. */
const CONFIRMATION_MS = 15 * MINUTE;
/** A notice that is older than this is a repeat, since the first is sent at once and the next five minutes later. */
const FRESH_NOTICE_MS = 4 * MINUTE;

/**
 * An attempt does not end just because its time is up. The gateway must say, after the expiry, that nothing was paid.
 */
export function attemptAfter(status: AttemptStatus, expiresAt: number, now: number): AttemptState {
  if (status === 'paid' || status === 'declined') return status;
  if (status === 'cancelled') return 'abandoned';
  return status === 'waiting' && now >= expiresAt + GRACE_MS ? 'abandoned' : 'pending';
}

/** From when the gateway will answer a query about it. */
export const askableAt = ({ gateway, asked_at }: Attempt) =>
  asked_at === null ? 0 : asked_at + TERMS[gateway].queryGapMs;

/**
 * Whether a notice of payment is old enough to be a repeat from before a restore of the database. Its money may have
 * been refunded in the lost time. If the gateway was queried a moment ago, it would have reported that refund.
 */
export const mayBeOutdated = (attempt: Attempt, noticeAgeMs: number, now: number) =>
  (noticeAgeMs > FRESH_NOTICE_MS || now > attempt.expires_at + GRACE_MS) && now >= askableAt(attempt);

/** Whether the customer may pay again, once this earlier attempt has been asked about. */
export function allowsAnother({ state, doubt, last_status, asked_at }: Attempt, now: number): boolean {
  if (doubt) return false;
  const isRecent = asked_at !== null && now - asked_at <= TERMS.vnpay.queryGapMs;
  return state !== 'pending' || (last_status === 'waiting' && isRecent);
}

const QUERIES: BackOff = { firstMs: 10_000, growth: 2, longestMs: HOUR, mostTries: Infinity };

/**
 * When to query an attempt that has no final answer. The pauses grow, but one query comes as soon as the attempt can
 * have run out. If the gateway limits queries and the customer has not paid yet, none is made before then, so that one
 * is still allowed when the customer returns.
 */
export function nextQueryAt(attempt: Attempt, status: AttemptStatus, now: number): number {
  const { gateway, tries, expires_at, doubt } = attempt;
  const end = expires_at + GRACE_MS;
  const isSparing = TERMS[gateway].queryGapMs > 0 && status === 'waiting' && !doubt;
  const next = now + pauseAfter(QUERIES, tries + 1);
  return Math.max(now >= end ? next : isSparing ? end : Math.min(next, end), askableAt(attempt));
}

/** "Paid" is always final, even for an attempt that had failed. Once a signed notice has said paid, nothing else is. */
function isFinal({ doubt, expires_at }: Attempt, status: AttemptStatus, now: number): boolean {
  if (status === 'paid') return true;
  if (doubt === 'reported_paid' || (doubt && status === 'waiting')) return false;
  return attemptAfter(status, expires_at, now) !== 'pending';
}

/** The attempt after its gateway has given `status`, in answer to a query or by itself. */
export function attemptOn(before: Attempt, status: AttemptStatus, wasAsked: boolean, now: number): Attempt {
  if (before.state === 'paid') return before;
  if (status === 'too_soon' || status === 'unknown') {
    if (before.due_at === null) return before;
    const review_at = before.review_at ?? now + UNSEEN_LIMIT_MS;
    return { ...before, review_at, due_at: nextQueryAt(before, status, now) };
  }
  const told = { ...before, last_status: status, asked_at: wasAsked ? now : before.asked_at };
  if (!isFinal(told, status, now)) {
    const review_at = told.review_at ?? now;
    const doubted =
      status === 'suspicious' ? ({ doubt: status, review_at: Math.min(review_at, now) } as const) : {};
    const open = { ...told, review_at, ...doubted };
    return { ...open, due_at: nextQueryAt(open, status, now) };
  }
  const isEnding = status === 'paid' || told.state === 'pending';
  const ending = isEnding && { state: attemptAfter(status, told.expires_at, now), settled_at: now };
  // An attempt that ended unpaid is asked about once more a day later, in case its page took money after all.
  const lastLook = told.expires_at + DAY;
  const isWatched = status !== 'paid' && now < lastLook;
  const review_at = isWatched ? told.created_at + UNSEEN_LIMIT_MS : null;
  return { ...told, ...ending, doubt: null, due_at: isWatched ? lastLook : null, review_at };
}

/** Marks an attempt for which a signed notice says paid, but a query must still confirm that. */
export const awaitingConfirmation = (attempt: Attempt, now: number): Attempt => ({
  ...attempt,
  doubt: 'reported_paid',
  due_at: Math.max(now, askableAt(attempt)),
  review_at: Math.min(attempt.review_at ?? Infinity, now + CONFIRMATION_MS),
});

/** One try here means sending the refund and then querying it. */
const REFUND_TRIES: BackOff = { firstMs: 2000, growth: 2, longestMs: HOUR, mostTries: Infinity };

/**
 * A refund that may have been sent already is queried before it is sent. So is a partial refund that has waited unsent,
 * which happens in a restored database. A gateway refuses to return a whole payment twice, but it would return the same
 * part twice.
 */
export const mustAskFirst = (refund: Refund, isPart: boolean, now: number) =>
  refund.state === 'sent' || (isPart && refund.tries === 1 && now - refund.created_at > MINUTE);

/**
 * How a refund ends, or what to store for its next step. A gateway also refuses a refund that it has already made, and
 * staff could then return that money a second time. So a refusal counts only after a query has shown that the gateway
 * has no such refund.
 */
export function refundOn(
  { tries, created_at, last_status, resends = 0 }: Refund,
  status: RefundStatus,
  now: number,
): 'done' | 'refused' | Partial<Refund> {
  if (status === 'done') return status;
  if (status === 'rejected' || (status === 'none' && last_status === 'refused')) return 'refused';
  if (status === 'none') return { state: 'due', due_at: now, last_status: status };
  if (status === 'refused') return { due_at: now, last_status: status };
  if (status === 'try_later')
    return { state: 'due', due_at: now + HOUR, last_status: status, resends: resends + 1 };
  const due_at = now + (now - created_at > DAY ? HOUR : pauseAfter(REFUND_TRIES, Math.floor(tries / 2) + 1));
  return status === 'unknown' ? { due_at } : { due_at, last_status: status };
}
