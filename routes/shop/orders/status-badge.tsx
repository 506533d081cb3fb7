import { Badge } from 'telco-webview/kit';
import { closureOf } from '../../../src/checkout/order-notes';
import { STEP_LABELS } from '../../../src/contract/rules/fulfilment';
import type { PastOrder } from '../../../src/contract/shop-orders';
import { awaitsResult } from '../../../src/payment/open-order';
import type { Tone } from '../../../src/ui/notice';
import { checkout } from '../cart/checkout';

const LOOKS: Partial<Record<string, [Tone, string]>> = {
  CONFIRMED: ['green', 'Đã xác nhận'],
  UNPAID: ['grey', 'Chờ thanh toán'],
  CANCELLED: ['grey', STEP_LABELS.cancelled],
  REVIEW: ['orange', 'Cần hỗ trợ'],
  REFUNDING: ['orange', 'Đang hoàn tiền'],
  REFUNDED: ['blue', 'Đã hoàn tiền'],
  packed: ['blue', STEP_LABELS.packed],
  shipped: ['blue', STEP_LABELS.shipped],
  delivered: ['green', STEP_LABELS.delivered],
  returned: ['grey', STEP_LABELS.returned],
  lost: ['grey', STEP_LABELS.lost],
  cancelled: ['grey', STEP_LABELS.cancelled],
};

/** The server may not have heard yet of a payment that this device has seen begin. */
function shownStatus(code: string, status: string) {
  const awaited = checkout.orders.value.some(
    (order) => order.code === code && awaitsResult(order, Date.now()),
  );
  return awaited && (status === 'UNPAID' || status === 'CANCELLED') ? 'PROCESSING' : status;
}

/** Money that is on its way, in or out, comes first; then the parcel's last step; then the plain status. */
export function standingOf({ id, status, state = '', fulfilment = '' }: PastOrder): string {
  if (/^(PROCESSING|REVIEW|REFUND)/.test(state)) return state;
  return LOOKS[fulfilment] ? fulfilment : shownStatus(id, status);
}

export function StatusBadge({ order }: { order: PastOrder }) {
  const standing = standingOf(order);
  // Only a payment that is known to have failed is shown as a failure.
  const closure = closureOf(order) ?? (order.state === 'EXPIRED' && 'Hết hạn thanh toán');
  if (standing === 'CANCELLED') {
    if (closure) return <Badge tone="grey">{closure}</Badge>;
    if (order.state === 'FAILED') return <Badge tone="red">Không hoàn tất</Badge>;
  }
  const [tone = 'grey', label = 'Đang xử lý'] = LOOKS[standing] ?? [];
  return <Badge tone={tone}>{label}</Badge>;
}
