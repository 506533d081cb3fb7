import { ORDER_TYPE } from '../../../src/contract/subscription-orders';
import { DAY } from '../../platform/clock';
import type { ContractRow } from '../../platform/database/schema/subscriptions';

const EXPIRING_DAYS = 15;
const LOCK_DAYS = 60;

/** `locked` keeps the account's settings for 60 days after expiry; `closed` has lost them. */
export type Phase = 'waiting' | 'running' | 'expiring' | 'locked' | 'closed' | 'terminated';

interface Term {
  status: ContractRow['status'];
  /** Null until the subscription starts. */
  expires_at: number | null;
}

export const lockEndsAt = (expiresAt: number) => expiresAt + LOCK_DAYS * DAY;

export function phaseOf({ status, expires_at }: Term, now: number): Phase {
  if (status === 'terminated') return 'terminated';
  if (expires_at === null) return 'waiting';
  if (now < expires_at - EXPIRING_DAYS * DAY) return 'running';
  if (now < expires_at) return 'expiring';
  return now < lockEndsAt(expires_at) ? 'locked' : 'closed';
}

/** Whether paid time would be lost if something took this subscription's place. */
export const hasTimeLeft = (subscription: Term, now: number) =>
  ['waiting', 'running', 'expiring'].includes(phaseOf(subscription, now));

/** Whether the account is past its lock or terminated, so that anybody can buy for its phone. */
export const isOver = (subscription: Term, now: number) =>
  ['closed', 'terminated'].includes(phaseOf(subscription, now));

/**
 * What a paid order does to the subscription on its phone. Much may have happened since it was placed. Time is only
 * ever forfeited by a change of package that its payer or holder was warned of, and staff give no such warning.
 * A trial's days are never forfeited.
 */
export function deliveryFor(
  order: { order_type: number; package_id: number; isTheirs: boolean; byStaff: boolean },
  current: (Term & { package_id: number; on_trial?: number }) | undefined,
  now: number,
): 'open' | 'extend' | 'change' | 'refuse' {
  if (!current || current.status === 'terminated') return 'open';
  if (isOver(current, now) && (order.order_type === ORDER_TYPE.new || !order.isTheirs)) return 'open';
  if (!order.isTheirs) return 'refuse';
  if (current.on_trial || current.package_id === order.package_id || !hasTimeLeft(current, now))
    return 'extend';
  return order.order_type === ORDER_TYPE.change && !order.byStaff ? 'change' : 'refuse';
}

type Current = { id: number; package_id: number; expires_at: number | null };

/** Changes whenever a renewal, a change or a refund does something to the subscription. */
export const revisionOf = ({ id, package_id, expires_at }: Current) =>
  `${id}-${package_id}-${expires_at ?? 0}`;

const orderTypeFor = (packageId: number, current: Current | undefined) =>
  !current ? ORDER_TYPE.new : current.package_id === packageId ? ORDER_TYPE.renewal : ORDER_TYPE.change;

/**
 * Whether the customer saw the contract's subscription as it now is. A change sent as a renewal skipped its warning,
 * and a warning given at an older `revision` named less time than would be lost.
 */
export const isAsShown = (
  shown: { order_type: number; package_id: number; revision?: string },
  current: Current | undefined,
) =>
  shown.order_type === orderTypeFor(shown.package_id, current) &&
  (!shown.revision || shown.revision === (current && revisionOf(current)));
