import type { CartItem, CartRequest, Quote } from '../../../src/contract/shop';
import * as calls from '../../../src/contract/shop';
import { findTyped, spellingOfTyped, unknownCode } from '../../features/promotions/codes';
import { SOLD } from '../../orders/order-rules';
import { itemsOf, linesOf, subtotalOf } from '../../orders/orders';
import { randomCode } from '../../platform/codes';
import { refusal } from '../../platform/http/answers';
import { guess } from '../../platform/http/guesses';
import type { Call } from '../../platform/http/route';
import { write } from '../../platform/http/write';
import { subjectOf } from './holds';
import { judgeCode, merchantOf, priceCart } from './pricing';
import type { CartRow } from '../../platform/database/schema/shop';

const ownCarts = ({ db, customer }: Call) =>
  db.selectFrom('carts').selectAll().where('customer_id', '=', customer.id);

export async function openCart(call: Call, id: string): Promise<CartRow> {
  const cart = await ownCarts(call).where('id', '=', id).executeTakeFirst();
  if (cart) return cart;
  throw refusal(
    'Quý khách vừa có một đơn hàng ở cửa hàng này, có thể từ thiết bị khác. Vui lòng xem lại giỏ hàng trước khi đặt.',
    {
      reason: 'CART_CLOSED',
    },
  );
}

const quoteOf = (call: Call, cart: CartRow) =>
  priceCart(call, cart, JSON.parse(cart.items) as CartItem[], cart);

async function save(call: Call, cart: CartRow): Promise<Quote> {
  await call.db
    .insertInto('carts')
    .values(cart)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(cart))
    .execute();
  return quoteOf(call, cart);
}

/**
 * A device that missed its order's answer still holds the cart, and would otherwise buy it again. A customer's
 * devices share the cart's id, so one that has sent no order and lacks what was ordered holds another cart.
 */
async function orderedAlready(
  call: Call,
  { order_id: cartId, items: held, has_ordered }: CartRequest,
  kind: string,
): Promise<Quote | undefined> {
  const order = await call.db
    .selectFrom('orders')
    .selectAll()
    .where((eb) => eb.and({ subject: subjectOf(cartId), customer_id: call.customer.id }))
    .where('state', 'in', SOLD)
    .executeTakeFirst();
  if (!order) return undefined;
  const items = itemsOf(await linesOf(call, order)).map((line) => ({ ...line, image: '', available: 0 }));
  const holdsAll = items.every(({ id, quantity }) =>
    held.some((it) => it.product_id === id && it.quantity >= quantity),
  );
  if (!has_ordered && !holdsAll) return undefined;
  const { code: order_code, shipping_fee, discount, total, promotion_code, voucher_code } = order;
  return {
    ...{ order_id: cartId, order_code, kind, items, notice: '' },
    ...{ subtotal: subtotalOf(order), shipping_fee, discount, total, promotion_code, voucher_code },
  };
}

export const updateCart = write(calls.updateCart, async (request, call) => {
  const { merchant_id, items } = request;
  const { kind } = await merchantOf(call, merchant_id);
  const ordered = await orderedAlready(call, request, kind);
  if (ordered) return ordered;
  const known = await ownCarts(call).where('merchant_id', '=', merchant_id).executeTakeFirst();
  return save(call, {
    ...(known ?? { id: randomCode('GH'), promotion_code: '', voucher_code: '' }),
    customer_id: call.customer.id,
    merchant_id,
    items: JSON.stringify(items.map(({ product_id, quantity }) => ({ product_id, quantity }))),
  });
});

export const applyPromotion = write(calls.applyPromotion, async (request, call) => {
  const cart = await openCart(call, request.order_id);
  if (!request.promotion_code) return save(call, { ...cart, [`${request.type_promotion}_code`]: '' });
  const typed = request.promotion_code;
  const promotion = await guess(call, cart.customer_id, () => findTyped(call, typed, cart.customer_id));
  if (!promotion) throw refusal(unknownCode(spellingOfTyped(typed)));
  const { code } = promotion;
  const verdict = await judgeCode(call, cart, promotion.type, code, (await quoteOf(call, cart)).subtotal);
  if (typeof verdict === 'string') throw refusal(verdict);
  return save(call, { ...cart, [`${promotion.type}_code`]: code });
});
