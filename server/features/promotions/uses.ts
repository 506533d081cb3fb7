// A code's uses: those that sold orders took, and those that unpaid orders hold.
import { sql } from 'kysely';
import { holding } from '../../orders/holds';
import { SOLD } from '../../orders/order-rules';
import { lock } from '../../platform/database/dialect';
import type { Codes, PromotionRow } from '../../platform/database/schema/offers';
import type { Order } from '../../platform/database/schema/orders';
import type { Context } from '../../platform/services';

export interface Claimant extends Pick<Order, 'customer_id' | 'kind' | 'subject'> {
  /** The customer has no way to cancel an unpaid order, so what their own orders hold is theirs to take. */
  overridesOwnHolds?: boolean;
}

const namesOf = (codes: Codes) => [codes.promotion_code, codes.voucher_code].filter(Boolean).sort();

/** Looks in both columns, since an import may have changed the code's type. */
const takes = (code: string) => sql<boolean>`${code} in (promotion_code, voucher_code)`;

/** Take this last of all locks, before judging the codes of an order. */
export async function lockCodes({ db }: Context, codes: Codes) {
  for (const code of namesOf(codes)) await lock(db, `promotion ${code}`);
}

/** Why a code has no use left for this purchase. */
export async function shortageOf(
  context: Context,
  { code, max_uses }: Pick<PromotionRow, 'code' | 'max_uses'>,
  { customer_id, subject, overridesOwnHolds = false }: Claimant,
): Promise<string | undefined> {
  const { db, now } = context;
  const own = await db
    .selectFrom('orders')
    .select('state')
    .where('customer_id', '=', customer_id)
    .where(takes(code))
    .where((eb) => eb('state', 'in', SOLD).or(eb('held_until', '>', now).and('subject', '!=', subject)))
    .execute();
  if (own.some(({ state }) => SOLD.includes(state))) return `Quý khách đã dùng mã ${code}.`;
  if (own.length && !overridesOwnHolds)
    return `Mã ${code} đang được giữ cho một đơn hàng chờ thanh toán của Quý khách.`;
  if (max_uses === null) return undefined;
  const { held, used } = await holding(context, subject)
    .where(takes(code))
    .where('customer_id', '!=', customer_id)
    .select(({ fn }) => [
      // One customer can buy with a code only once, however many of their orders hold it.
      fn.count<number>('customer_id').distinct().as('held'),
      db.selectFrom('code_uses').select('uses').where('code', '=', code).as('used'),
    ])
    .executeTakeFirstOrThrow();
  return held + (used ?? 0) >= max_uses ? `Mã ${code} đã hết lượt sử dụng.` : undefined;
}

/** For a delivery, since the order's hold may have lapsed. Its price and the codes' dates stay as they were agreed. */
export async function hasSpentCode(context: Context, order: Claimant & Codes): Promise<boolean> {
  for (const code of namesOf(order)) {
    const promotion = await context.db
      .selectFrom('promotions')
      .select(['code', 'max_uses'])
      .where('code', '=', code)
      .executeTakeFirst();
    if (promotion && (await shortageOf(context, promotion, order))) return true;
  }
  return false;
}
