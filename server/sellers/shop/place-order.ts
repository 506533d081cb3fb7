import type { Insertable } from 'kysely';
import { formatMoney } from '../../../src/contract/rules/money';
import { shortageText, type Quote } from '../../../src/contract/shop';
import type { OrderRequest } from '../../../src/contract/shop-orders';
import * as calls from '../../../src/contract/shop-orders';
import { randomCode } from '../../platform/codes';
import type { Tables } from '../../platform/database/tables';
import { badRequest, refusal } from '../../platform/http/answers';
import { write, type WriteCall } from '../../platform/http/write';
import { paymentPayload } from '../../orders/payload';
import { openPayment, overtake } from '../../orders/payments';
import { billOf, PAYMENT_KIND } from './bill';
import { openCart } from './carts';
import { refuseOverCashLimit } from './cash-limit';
import { confirmOrder } from './confirm-order';
import { HOLD_MS, lockSupply, releaseCart } from './holds';
import { readDetails } from './order-details';
import { priceCart } from './pricing';
import type { Merchant } from './tables';

function refuseIfChanged({ items, notice, total }: Quote, shownTotal: number) {
  const short = items.find(({ quantity, available }) => quantity > available);
  if (short) throw refusal(shortageText(short), { reason: 'SOLD_OUT' });
  if (notice) throw refusal(notice, { reason: 'CODE_REFUSED' });
  if (total !== shownTotal) {
    throw refusal(`Tổng tiền đã đổi thành ${formatMoney(total)}. Quý khách vui lòng xem lại đơn hàng.`, {
      reason: 'TOTAL_CHANGED',
    });
  }
}

type NewOrder = Omit<Insertable<Tables['shop_orders']>, 'code' | 'status' | 'held_until' | 'created_at'>;
type NewLine = Omit<Insertable<Tables['shop_order_lines']>, 'order_code'>;

async function storeOrder(call: WriteCall, order: NewOrder, lines: NewLine[]) {
  const { db, now } = call;
  await releaseCart(call, order.cart_id);
  const stored = await db
    .insertInto('shop_orders')
    .values({
      ...order,
      code: randomCode('DH'),
      status: 'unpaid',
      held_until: now + HOLD_MS,
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await db
    .insertInto('shop_order_lines')
    .values(lines.map((line) => ({ ...line, order_code: stored.code })))
    .execute();
  return stored;
}

async function place(request: OrderRequest, kind: Merchant['kind'], inAdvance: boolean, call: WriteCall) {
  const cart = await openCart(call, request.order_id);
  await lockSupply(call, cart.merchant_id, request);
  const quote = await priceCart(call, cart, request.items, request);
  if (quote.kind !== kind) throw badRequest('Giỏ hàng này không đặt được qua đường dẫn này.');
  refuseIfChanged(quote, request.total);
  if (!inAdvance && quote.total > 0) await refuseOverCashLimit(call, request.items);
  const { recipient, invoice, ...details } = await readDetails(request, kind, call);
  const { subtotal, shipping_fee, discount, total, promotion_code, voucher_code } = quote;
  const { customer_id, merchant_id } = cart;
  const order = {
    ...details,
    ...{ customer_id, merchant_id, subtotal, shipping_fee, discount, total, promotion_code, voucher_code },
    cart_id: cart.id,
    recipient: recipient ? JSON.stringify(recipient) : null,
    invoice: invoice ? JSON.stringify(invoice) : null,
  };
  const lines = quote.items.map(({ id, name, price, quantity }) => ({
    product_id: id,
    name,
    price,
    quantity,
  }));
  const subject = `cart ${cart.id}`;

  if (!inAdvance || total === 0) {
    const stored = await storeOrder(call, { ...order, payment_id: null }, lines);
    await overtake(call, subject);
    await confirmOrder(stored, call);
    return { order_id: stored.code };
  }
  const terms = [order, lines];
  const payment = await openPayment(call, { customer_id, kind: PAYMENT_KIND, subject, amount: total, terms });
  if (payment.isNew) await storeOrder(call, { ...order, payment_id: payment.id }, lines);
  return paymentPayload(payment, billOf(order, quote.items), request.new_payment, call);
}

/** Answers the host's payment payload. An order that codes have made free is confirmed at once instead. */
export const orderInAdvance = (kind: Merchant['kind']) =>
  write({ goods: calls.orderGoods, tv: calls.orderTv, game: calls.orderGame }[kind], (request, call) =>
    place(request, kind, true, call),
  );

export const orderOnDelivery = write(
  calls.orderForCash,
  async (request, call) => (await place(request, 'goods', false, call)) as { order_id: string },
);
