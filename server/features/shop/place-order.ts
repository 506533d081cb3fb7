import { formatMoney } from '../../../src/contract/rules/money';
import { shortageText, type Quote } from '../../../src/contract/shop';
import type { OrderRequest } from '../../../src/contract/shop-orders';
import * as calls from '../../../src/contract/shop-orders';
import { randomCode } from '../../codes';
import { badRequest, refusal } from '../../http/answers';
import { write, type WriteCall } from '../../http/write';
import { paymentPayload } from '../../payments/payload';
import { openPayment } from '../../payments/payments';
import { openCart } from './carts';
import { confirmOrder } from './confirm-order';
import { HOLD_MS, lockSupply, releaseCart } from './holds';
import { readDetails } from './order-details';
import { priceCart } from './pricing';
import type { Merchant } from './tables';

export const PAYMENT_KIND = 'shop';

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

function billLines({ items, shipping_fee }: Quote) {
  const lines = items.map(({ id, name, price, quantity }) => ({
    title: `${name} × ${quantity}`,
    amount: price * quantity,
    sku: id,
  }));
  return shipping_fee ? [...lines, { title: 'Phí giao hàng', amount: shipping_fee }] : lines;
}

async function place(request: OrderRequest, kind: Merchant['kind'], inAdvance: boolean, call: WriteCall) {
  const { db, now } = call;
  const cart = await openCart(call, request.order_id);
  await lockSupply(call, cart.merchant_id, request);
  const quote = await priceCart(call, cart, request.items, request);
  if (quote.kind !== kind) throw badRequest('Giỏ hàng này không đặt được qua đường dẫn này.');
  refuseIfChanged(quote, request.total);
  const { recipient, invoice, ...details } = await readDetails(request, kind, call);
  const { subtotal, shipping_fee, discount, total, promotion_code, voucher_code } = quote;
  const { customer_id, merchant_id } = cart;
  const payment =
    inAdvance && total > 0
      ? await openPayment(call, { customer_id, kind: PAYMENT_KIND, amount: total })
      : undefined;

  await releaseCart(call, cart.id);
  const order = await db
    .insertInto('shop_orders')
    .values({
      ...details,
      ...{ customer_id, merchant_id, subtotal, shipping_fee, discount, total, promotion_code, voucher_code },
      code: randomCode('DH'),
      cart_id: cart.id,
      payment_id: payment?.id ?? null,
      status: 'unpaid',
      held_until: now + HOLD_MS,
      recipient: recipient ? JSON.stringify(recipient) : null,
      invoice: invoice ? JSON.stringify(invoice) : null,
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const lines = quote.items.map(({ id, name, price, quantity }) => ({
    ...{ order_code: order.code, product_id: id },
    ...{ name, price, quantity },
  }));
  await db.insertInto('shop_order_lines').values(lines).execute();

  if (!payment) {
    await confirmOrder(order, call);
    return { order_id: order.code };
  }
  const bill = {
    items: billLines(quote),
    promotionCode: [promotion_code, voucher_code].filter(Boolean).join(','),
    referralCode: details.referral_code,
    vat: invoice && { address: invoice.address, note: `${invoice.company} - MST ${invoice.tax_code}` },
  };
  return paymentPayload(payment, bill, request.new_payment, call);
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
