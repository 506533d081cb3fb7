// What a renewal or a change does to the time that a subscription has left.
import { addMonths, formatDate, readDate } from '../contract/rules/dates';
import { serverNow } from '../http/server-clock';
import { Callout } from '../ui/card';

/**
 * Says when the subscription will end if this is paid now. A renewal adds to the time that is left of `expiry`, and a change,
 * which passes none, starts afresh. An expiry that cannot be read gives undefined.
 */
export function newExpiry(months: number, expiry?: string): string | undefined {
  const end = expiry === undefined ? 0 : readDate(expiry);
  return end === undefined ? undefined : formatDate(addMonths(Math.max(end, serverNow()), months));
}

export const TimeIsLost = () => (
  <Callout tone="orange">
    Khi đổi gói, gói hiện tại sẽ bị hủy và thay bằng gói mới. Thời gian còn lại{' '}
    <strong>KHÔNG ĐƯỢC BẢO LƯU</strong> và <strong>KHÔNG ĐƯỢC HOÀN TIỀN</strong>.
  </Callout>
);
