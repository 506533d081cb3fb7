import { VIETNAM_OFFSET } from '../../../src/contract/rules/dates';
import { DAY } from '../../clock';
import type { ContractRow, OrderRow } from './tables';

const EXPIRING_DAYS = 15;
const LOCK_DAYS = 60;

/** `locked` keeps the account's settings for 60 days after expiry; `closed` has lost them. */
export type Phase = 'waiting' | 'running' | 'expiring' | 'locked' | 'closed' | 'terminated';

interface Standing {
  contract_status: ContractRow['status'];
  /** Null until the subscription starts. */
  expires_at: number | null;
}

export function phaseOf({ contract_status, expires_at }: Standing, now: number): Phase {
  if (contract_status === 'terminated') return 'terminated';
  if (expires_at === null) return 'waiting';
  if (now < expires_at - EXPIRING_DAYS * DAY) return 'running';
  if (now < expires_at) return 'expiring';
  return now < expires_at + LOCK_DAYS * DAY ? 'locked' : 'closed';
}

/** Whether paid time would be lost if something took this subscription's place. */
export const hasTimeLeft = (subscription: Standing, now: number) =>
  ['waiting', 'running', 'expiring'].includes(phaseOf(subscription, now));

/** Calendar months in Vietnam. 31 January plus one month is the last day of February. */
export function addMonths(time: number, months: number): number {
  const date = new Date(time + VIETNAM_OFFSET);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() - VIETNAM_OFFSET;
}

/**
 * What a paid order does to the subscription that holds its phone. Much may have happened since it was placed,
 * and time is only ever forfeited by its owner's change of package, which came with a warning.
 * That warning did not cover time that was bought after it.
 */
export function activationFor(
  order: Pick<OrderRow, 'customer_id' | 'package_id'> & { mayForfeit: boolean },
  holder: (Standing & { customer_id: string; package_id: number }) | undefined,
  now: number,
): 'start' | 'extend' | 'wait' {
  if (!holder || !hasTimeLeft(holder, now)) return 'start';
  if (holder.customer_id !== order.customer_id) return 'wait';
  if (holder.package_id === order.package_id) return 'extend';
  return order.mayForfeit ? 'start' : 'wait';
}
