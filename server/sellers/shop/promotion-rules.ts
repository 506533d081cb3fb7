import { formatDate } from '../../../src/contract/rules/dates';
import { formatMoney } from '../../../src/contract/rules/money';
import type { PromotionRow } from '../../platform/database/schema/shop';

export const discountOf = ({ percent, amount }: PromotionRow, subtotal: number) =>
  Math.min(Math.floor((subtotal * percent) / 100), amount);

/** Why a code does not fit this purchase, whoever else has used it. */
export function misfitOf(promotion: PromotionRow, merchantId: string, subtotal: number, now: number) {
  const { code, expires_at, merchant_id, min_subtotal } = promotion;
  if (expires_at !== null && expires_at <= now) return `Mã ${code} đã hết hạn.`;
  if (merchant_id !== null && merchant_id !== merchantId) return `Mã ${code} không áp dụng cho cửa hàng này.`;
  if (subtotal < min_subtotal) return `Mã ${code} chỉ áp dụng cho đơn từ ${formatMoney(min_subtotal)}.`;
  return undefined;
}

export const termsOf = ({ code, min_subtotal, expires_at }: PromotionRow) =>
  [
    code,
    min_subtotal > 0 && `Đơn từ ${formatMoney(min_subtotal)}`,
    expires_at !== null && `Đến hết ${formatDate(expires_at - 1)}`,
  ]
    .filter(Boolean)
    .join(' · ');
