// Finding a code, and judging whether it fits a purchase. Every seller follows these rules.
import { sql } from 'kysely';
import { formatDate, formatDateTime } from '../../../src/contract/rules/dates';
import { shortfallOf } from '../../../src/contract/rules/discount';
import { formatMoney } from '../../../src/contract/rules/money';
import { tidy } from '../../../src/contract/rules/words';
import { SOLD } from '../../orders/order-rules';
import { cleanCode } from '../../platform/codes';
import type { PromotionRow } from '../../platform/database/schema/offers';
import type { Context } from '../../platform/services';
import { shortageOf, type Claimant } from './uses';

interface Purchase extends Claimant {
  merchant_id?: string;
  /** It is left out while the customer has yet to choose. */
  subtotal?: number;
}

const ONLY_FOR = { shop: 'đơn hàng trong cửa hàng', subscription: 'gói dịch vụ' };

export const spellingOfTyped = (typed: string) => tidy(typed).toUpperCase().replace(/[–—]/g, '-');

export const unknownCode = (code: string) => `Mã ${code} không tồn tại. Quý khách vui lòng kiểm tra lại.`;

/** Another customer's voucher is as unknown as one that does not exist. */
export const findPromotion = ({ db }: Context, code: string, customerId: string) =>
  db
    .selectFrom('promotions')
    .selectAll()
    .where('code', '=', code)
    .where((eb) => eb('customer_id', 'is', null).or('customer_id', '=', customerId))
    .executeTakeFirst();

/** An operator's code may hold signs of its own, so the spelling as typed is tried first. Call it within `guess`. */
export async function findTyped(context: Context, typed: string, customerId: string) {
  const find = (code: string) => findPromotion(context, code, customerId);
  return (await find(spellingOfTyped(typed))) ?? find(cleanCode(typed));
}

function misfitOf(promotion: PromotionRow, purchase: Purchase, now: number) {
  const { code, applies_to, starts_at, expires_at, merchant_id } = promotion;
  if (applies_to !== purchase.kind) return `Mã ${code} chỉ áp dụng cho ${ONLY_FOR[applies_to]}.`;
  if (expires_at !== null && expires_at <= now) return `Mã ${code} đã hết hạn.`;
  if (starts_at !== null && starts_at > now)
    return `Mã ${code} chỉ dùng được từ ${formatDateTime(starts_at)}.`;
  if (merchant_id !== null && merchant_id !== purchase.merchant_id)
    return `Mã ${code} không áp dụng cho cửa hàng này.`;
  return shortfallOf(promotion, purchase.subtotal ?? Infinity);
}

/** Why this purchase cannot take the code. An order needs `lockCodes` first. */
export const objectionTo = async (context: Context, promotion: PromotionRow, purchase: Purchase) =>
  misfitOf(promotion, purchase, context.now) ?? shortageOf(context, promotion, purchase);

export const termsOf = ({ code, min_subtotal, expires_at }: PromotionRow) =>
  [
    code,
    min_subtotal > 0 && `Đơn từ ${formatMoney(min_subtotal)}`,
    expires_at !== null && `Đến hết ${formatDate(expires_at - 1)}`,
  ]
    .filter(Boolean)
    .join(' · ');

/** The customer's vouchers, then the public promotions, without those that are spent, over or yet to start. */
export function codesOnOffer({ db, now }: Context, customerId: string, kind: PromotionRow['applies_to']) {
  const sold = db.selectFrom('orders').where('customer_id', '=', customerId).where('state', 'in', SOLD);
  return db
    .selectFrom('promotions')
    .selectAll()
    .where((eb) =>
      eb('promotions.customer_id', '=', customerId).or(
        eb('promotions.customer_id', 'is', null).and('type', '=', 'promotion'),
      ),
    )
    .where('applies_to', '=', kind)
    .where((eb) => eb('starts_at', 'is', null).or('starts_at', '<=', now))
    .where((eb) => eb('expires_at', 'is', null).or('expires_at', '>', now))
    .where((eb) => {
      const used = eb
        .selectFrom('code_uses')
        .select('uses')
        .whereRef('code_uses.code', '=', 'promotions.code');
      return eb('max_uses', 'is', null).or('max_uses', '>', eb.fn.coalesce(used, sql.lit(0)));
    })
    .where('code', 'not in', sold.select('promotion_code'))
    .where('code', 'not in', sold.select('voucher_code'))
    .orderBy('type', 'desc')
    .orderBy('code');
}
