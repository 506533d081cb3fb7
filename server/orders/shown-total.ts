import { formatMoney } from '../../src/contract/rules/money';
import { refusal } from '../platform/http/answers';

/** Refuses an order whose total differs from the one that its customer saw. */
export function requireShownTotal(total: number, shown = total) {
  if (total === shown) return;
  throw refusal(`Tổng tiền đã đổi thành ${formatMoney(total)}. Quý khách vui lòng xem lại đơn hàng.`, {
    reason: 'TOTAL_CHANGED',
  });
}
