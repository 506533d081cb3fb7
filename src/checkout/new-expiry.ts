import { addMonths, formatDate, readDate } from '../contract/rules/dates';
import { serverNow } from '../http/server-clock';

/**
 * When a subscription will end if this is paid now. A renewal adds to the time that is left of `expiry`, and a change,
 * which passes none, starts afresh. Undefined when the expiry cannot be read.
 */
export function newExpiry(months: number, expiry?: string): string | undefined {
  const end = expiry === undefined ? 0 : readDate(expiry);
  return end === undefined ? undefined : formatDate(addMonths(Math.max(end, serverNow()), months));
}
