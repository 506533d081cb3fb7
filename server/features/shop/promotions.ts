import * as calls from '../../../src/contract/shop';
import { pageOf } from '../../http/paging';
import { read } from '../../http/read';
import type { Context } from '../../services';
import { termsOf } from './promotion-rules';
import type { PromotionRow } from './tables';

/** Another customer's voucher is as unknown as one that does not exist. */
export const findPromotion = ({ db }: Context, code: string, customerId: string) =>
  db
    .selectFrom('promotions')
    .selectAll()
    .where('code', '=', code)
    .where((eb) => eb('customer_id', 'is', null).or('customer_id', '=', customerId))
    .executeTakeFirst();

/** Why a code has no use left for this cart. Confirmed orders count, and those that other carts hold. */
export async function shortageOf(
  { db, now }: Context,
  { code, max_uses }: PromotionRow,
  customerId: string,
  cartId: string,
): Promise<string | undefined> {
  const uses = db
    .selectFrom('shop_orders')
    // Both columns, since an import may have changed the code's type.
    .where((eb) => eb('promotion_code', '=', code).or('voucher_code', '=', code))
    .where((eb) =>
      eb('status', '=', 'confirmed').or(eb('held_until', '>', now).and('cart_id', '!=', cartId)),
    );
  const own = await uses.select('status').where('customer_id', '=', customerId).executeTakeFirst();
  if (own?.status === 'confirmed') return `Quý khách đã dùng mã ${code}.`;
  if (own) return `Mã ${code} đang được giữ cho một đơn hàng chờ thanh toán của Quý khách.`;
  if (max_uses === null) return undefined;
  const all = await uses
    .select(({ fn }) => fn.countAll<number | string>().as('count'))
    .executeTakeFirstOrThrow();
  return Number(all.count) >= max_uses ? `Mã ${code} đã hết lượt sử dụng.` : undefined;
}

/** The customer's vouchers, then the public promotions, without those that are spent or over. */
export const listPromotions = read(calls.listPromotions, async (request, call) => {
  const { db, now, customer } = call;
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
      const uses = eb
        .selectFrom('shop_orders as orders')
        .where('status', '=', 'confirmed')
        .where((inner) =>
          inner('promotion_code', '=', inner.ref('promotions.code')).or(
            'voucher_code',
            '=',
            inner.ref('promotions.code'),
          ),
        );
      const count = uses.select(({ fn }) => fn.countAll<number>().as('count'));
      return eb.and([
        eb.not(eb.exists(uses.select('orders.id').where('orders.customer_id', '=', customer.id))),
        eb('max_uses', 'is', null).or('max_uses', '>', count),
      ]);
    })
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
