import { discountOf } from '../../../src/contract/rules/discount';
import type { CartItem, Quote } from '../../../src/contract/shop';
import { findPromotion, objectionTo, unknownCode } from '../../features/promotions/codes';
import { badRequest, refusal } from '../../platform/http/answers';
import { guess } from '../../platform/http/guesses';
import type { Context } from '../../platform/services';
import { catalogue, withAvailability } from './products';
import { subjectOf } from './holds';
import type { Codes, PromotionRow } from '../../platform/database/schema/offers';
import type { CartRow } from '../../platform/database/schema/shop';

/** It stays in the quote, so that the customer sees it and takes it out. */
const GONE = { name: 'Sản phẩm đã ngừng bán', image: '', price: 0, available: 0 };

export async function merchantOf({ db }: Context, id: string) {
  const merchant = await db.selectFrom('merchants').selectAll().where('id', '=', id).executeTakeFirst();
  if (!merchant) throw refusal('Cửa hàng này không còn hoạt động.');
  return merchant;
}

async function priceItems(context: Context, cart: CartRow, items: CartItem[]): Promise<Quote['items']> {
  const ids = items.map((item) => item.product_id);
  if (new Set(ids).size < ids.length) throw badRequest('Mỗi sản phẩm chỉ được có một dòng trong items.');
  const rows = await catalogue(context)
    .where('merchant_id', '=', cart.merchant_id)
    .where('products.id', 'in', ids)
    .execute();
  const products = await withAvailability(context, rows, cart.customer_id);
  return items.map(({ product_id: id, quantity }) => {
    const { name, image, price, available } = products.find((product) => product.id === id) ?? GONE;
    return { id, name, image, price, available, quantity };
  });
}

/** What a code takes off this cart, or why it takes nothing. */
export async function judgeCode(
  context: Context,
  cart: CartRow,
  type: PromotionRow['type'],
  code: string,
  subtotal: number,
) {
  const find = () => findPromotion(context, code, cart.customer_id);
  // An order can name a code that its cart never took.
  const promotion = await (code === cart[`${type}_code`] ? find() : guess(context, cart.customer_id, find));
  if (promotion?.type !== type) return unknownCode(code);
  const purchase = { ...cart, kind: 'shop', subject: subjectOf(cart.id), subtotal } as const;
  return (await objectionTo(context, promotion, purchase)) ?? discountOf([promotion], subtotal);
}

/** The one place where totals are worked out, for the screen and for the order alike. */
export async function priceCart(
  context: Context,
  cart: CartRow,
  wanted: CartItem[],
  codes: Codes,
): Promise<Quote> {
  const { kind, shipping_fee } = await merchantOf(context, cart.merchant_id);
  const items = await priceItems(context, cart, wanted);
  const subtotal = items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
  const counted = { promotion_code: '', voucher_code: '' };
  const notices = [];
  let discount = 0;
  for (const type of ['promotion', 'voucher'] as const) {
    const code = codes[`${type}_code`];
    if (!code) continue;
    const verdict = await judgeCode(context, cart, type, code, subtotal);
    if (typeof verdict === 'string') notices.push(verdict);
    else {
      counted[`${type}_code`] = code;
      discount = Math.min(discount + verdict, subtotal);
    }
  }
  const totals = { subtotal, shipping_fee, discount, total: subtotal + shipping_fee - discount };
  return { order_id: cart.id, order_code: '', kind, items, ...counted, ...totals, notice: notices.join(' ') };
}
