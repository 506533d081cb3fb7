import { shortageText, type Quote } from '../../../src/contract/shop';
import type { OrderRequest } from '../../../src/contract/shop-orders';
import * as calls from '../../../src/contract/shop-orders';
import type { Order, OrderLine } from '../../platform/database/schema/orders';
import { badRequest, refusal } from '../../platform/http/answers';
import { write, type WriteCall } from '../../platform/http/write';
import { paymentPayload } from '../../orders/payload';
import { deliver } from '../../orders/delivery';
import type { Buyer } from '../../orders/invoices';
import { placeOrder } from '../../orders/orders';
import { requireShownTotal } from '../../orders/shown-total';
import { openCart } from './carts';
import { refuseOverCashLimit } from './cash-limit';
import { lockSupply, subjectOf } from './holds';
import { readDetails } from './order-details';
import { merchantOf, priceCart } from './pricing';
import type { Merchant } from '../../platform/database/schema/shop';

function refuseIfChanged({ items, notice, total }: Quote, shownTotal: number) {
  const short = items.find(({ quantity, available }) => quantity > available);
  if (short) throw refusal(shortageText(short), { reason: 'SOLD_OUT' });
  if (notice) throw refusal(notice, { reason: 'CODE_REFUSED' });
  requireShownTotal(total, shownTotal);
}

export function payloadOf(order: Order, lines: OrderLine[], newPayment: boolean, call: WriteCall) {
  const goods = lines.map(({ sku, name, price, quantity }) => ({
    title: `${name} × ${quantity}`,
    amount: price * quantity,
    sku,
  }));
  return paymentPayload(order, goods, newPayment, call);
}

function invoiceFor({ company, ...rest }: calls.CompanyInvoice): string {
  return JSON.stringify({ name: company, ...rest } satisfies Buyer);
}

async function linesFor({ items }: Quote, { db }: WriteCall): Promise<OrderLine[]> {
  const ids = items.map(({ id }) => id);
  const products = await db
    .selectFrom('products')
    .select(['id', 'unit', 'vat_rate'])
    .where('id', 'in', ids)
    .execute();
  return items.map(({ id, name, price, quantity }) => {
    const { unit = '', vat_rate = '' } = products.find((product) => product.id === id) ?? {};
    return { sku: id, name, variant: '', price, quantity, unit, vat_rate };
  });
}

async function place(request: OrderRequest, kind: Merchant['kind'], inAdvance: boolean, call: WriteCall) {
  const cart = await openCart(call, request.order_id);
  await lockSupply(call, cart.merchant_id, request);
  const quote = await priceCart(call, cart, request.items, request);
  if (quote.kind !== kind) throw badRequest('Giỏ hàng này không đặt được qua đường dẫn này.');
  refuseIfChanged(quote, request.total);
  if (!inAdvance && quote.total > 0) await refuseOverCashLimit(call, request.items);
  const { recipient, invoice, account, note, ...referral } = await readDetails(request, kind, call);
  const { shipping_fee, discount, total, promotion_code, voucher_code } = quote;
  const { customer_id, merchant_id, id: cart_id } = cart;
  const lines = await linesFor(quote, call);
  const { name: title, shipping_vat_rate } = await merchantOf(call, merchant_id);
  const details = {
    cart_id,
    merchant_id,
    account,
    note,
    recipient: recipient ? JSON.stringify(recipient) : null,
  };
  const order = await placeOrder(call, {
    ...{ customer_id, kind: 'shop', subject: subjectOf(cart_id), phone: call.customer.phone, email: '' },
    ...{
      lines,
      details,
      holds: true,
      shipping_fee,
      discount,
      total,
      promotion_code,
      voucher_code,
      ...referral,
    },
    ...{ title, shipping_vat_rate },
    method: total === 0 ? 'free' : inAdvance ? 'online' : 'cash',
    invoice: invoice ? invoiceFor(invoice) : null,
  });
  if (order.isNew) {
    await call.db
      .insertInto('shop_order_details')
      .values({ ...details, order_id: order.id, stage: 'placed' })
      .execute();
  }
  if (order.method === 'online') return payloadOf(order, lines, request.new_payment, call);
  if (await deliver(call, order))
    throw refusal('Hàng trong giỏ đang được giữ cho một đơn hàng khác.', { reason: 'SOLD_OUT' });
  return { order_id: order.code };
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
