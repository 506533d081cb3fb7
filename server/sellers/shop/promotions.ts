import { sql } from 'kysely';
import * as calls from '../../../src/contract/shop';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Context } from '../../platform/services';
import { holding } from './holds';
import { termsOf } from './promotion-rules';
import type { PromotionRow } from './tables';

declare module '../../platform/database/tables' {
  interface Tables {
    /** How many confirmed orders took each code. A trigger on `shop_orders.status` keeps it. */
    code_uses: { code: string; uses: number };
  }
}

/** Another customer's voucher is as unknown as one that does not exist. */
export const findPromotion = ({ db }: Context, code: string, customerId: string) =>
  db
    .selectFrom('promotions')
    .selectAll()
    .where('code', '=', code)
    .where((eb) => eb('customer_id', 'is', null).or('customer_id', '=', customerId))
    .executeTakeFirst();

/** Both columns, since an import may have changed the code's type. */
const takes = (code: string) => sql<boolean>`${code} in (promotion_code, voucher_code)`;

/** Why a code has no use left for this cart. Confirmed orders count, and those that other carts hold. */
export async function shortageOf(
  context: Context,
  { code, max_uses }: PromotionRow,
  customerId: string,
  cartId: string,
): Promise<string | undefined> {
  const { db, now } = context;
  const own = await db
    .selectFrom('shop_orders')
    .select('status')
    .where('customer_id', '=', customerId)
    .where(takes(code))
    .where((eb) => eb('status', '=', 'confirmed').or(eb('held_until', '>', now).and('cart_id', '!=', cartId)))
    .executeTakeFirst();
  if (own?.status === 'confirmed') return `Quý khách đã dùng mã ${code}.`;
  if (own) return `Mã ${code} đang được giữ cho một đơn hàng chờ thanh toán của Quý khách.`;
  if (max_uses === null) return undefined;
  const { held, used } = await holding(context, cartId)
    .where(takes(code))
    .select(({ fn }) => [
      fn.countAll<number>().as('held'),
      db.selectFrom('code_uses').select('uses').where('code', '=', code).as('used'),
    ])
    .executeTakeFirstOrThrow();
  return held + (used ?? 0) >= max_uses ? `Mã ${code} đã hết lượt sử dụng.` : undefined;
}

/** The customer's vouchers, then the public promotions, without those that are spent or over. */
export const listPromotions = read(calls.listPromotions, async (request, call) => {
  const { db, now, customer } = call;
  const confirmed = db
    .selectFrom('shop_orders')
    .where((eb) => eb.and({ customer_id: customer.id, status: 'confirmed' }));
  let query = db
    .selectFrom('promotions')
    .selectAll()
    .where((eb) =>
      eb('promotions.customer_id', '=', customer.id).or(
        eb('promotions.customer_id', 'is', null).and('type', '=', 'promotion'),
      ),
    )
    .where((eb) => eb('expires_at', 'is', null).or('expires_at', '>', now))
    .where((eb) => {
      const used = eb
        .selectFrom('code_uses')
        .select('uses')
        .whereRef('code_uses.code', '=', 'promotions.code');
      return eb('max_uses', 'is', null).or('max_uses', '>', eb.fn.coalesce(used, sql.lit(0)));
    })
    .where('code', 'not in', confirmed.select('promotion_code'))
    .where('code', 'not in', confirmed.select('voucher_code'))
    .orderBy('type', 'desc')
    .orderBy('code');
  if (request.provider_id) {
    query = query.where((eb) => eb('merchant_id', 'is', null).or('merchant_id', '=', request.provider_id));
  }
  const { rows, hasMore } = await pageOf(query, request);
  const items = rows.map((row) => ({
    id: row.code,
    type_promotion: row.type,
    title: row.title,
    terms: termsOf(row),
  }));
  return { items, has_more: hasMore };
});
