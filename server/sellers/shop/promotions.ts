import { sql } from 'kysely';
import * as calls from '../../../src/contract/shop';
import { SOLD } from '../../orders/order-rules';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Context } from '../../platform/services';
import { holding, subjectOf } from './holds';
import { termsOf } from './promotion-rules';
import type { PromotionRow } from '../../platform/database/schema/shop';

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
    .selectFrom('orders')
    .select('state')
    .where('customer_id', '=', customerId)
    .where(takes(code))
    .where((eb) =>
      eb('state', 'in', SOLD).or(eb('held_until', '>', now).and('subject', '!=', subjectOf(cartId))),
    )
    .executeTakeFirst();
  if (own && SOLD.includes(own.state)) return `Quý khách đã dùng mã ${code}.`;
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
  const confirmed = db.selectFrom('orders').where('customer_id', '=', customer.id).where('state', 'in', SOLD);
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
