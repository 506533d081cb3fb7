import { getOrder } from '../../src/contract/staff-orders';
import { describeBuyer } from '../orders/invoices';
import { findOrderByCode, linesOf, nameOf } from '../orders/orders';
import type { Order } from '../platform/database/schema/orders';
import { refusal } from '../platform/http/answers';
import { read } from '../platform/http/read';
import type { Context } from '../platform/services';
import { nextSteps } from '../sellers/shop/fulfilment';
import { withDetails } from '../sellers/shop/orders';
import { charges, describeCharge } from './charges';
import { findPerson } from './customers';
import { orderRows, strayPayments, summaryOf } from './order-lists';
import { describeParcel } from './parcels';
import { timelineOf } from './timeline';

async function invoiceFacts({ db }: Context, order: Order) {
  const { name, tax_code, address } = describeBuyer(order);
  const invoice = await db
    .selectFrom('invoices')
    .selectAll()
    .where('order_code', '=', order.code)
    .executeTakeFirst();
  return {
    'Hóa đơn':
      invoice &&
      { requested: 'Chờ xuất', issued: `Số ${invoice.number ?? ''}`, void: 'Không xuất' }[invoice.state],
    'Xuất cho': [name, tax_code, address].filter(Boolean).join(', '),
  };
}

/** By their labels. Those without a value are not shown. */
const factsOf = async (context: Context, order: Order) => ({
  'Mã thanh toán': order.method === 'online' ? order.id : '',
  ...(await context.sellers[order.kind].describe(order, context)),
  'Mã giảm giá': [order.promotion_code, order.voucher_code].filter(Boolean).join(', '),
  'Mã giới thiệu': order.referral_code,
  ...(await invoiceFacts(context, order)),
});

const billOf = async (context: Context, order: Order) => [
  ...(await linesOf(context, order)).map((line) => ({
    name: `${nameOf(line)} × ${line.quantity}`,
    amount: line.price * line.quantity,
  })),
  ...[
    { name: 'Phí vận chuyển', amount: order.shipping_fee },
    { name: 'Giảm giá', amount: -order.discount },
  ].filter(({ amount }) => amount),
];

export const orderPage = read(getOrder, async ({ code }, call) => {
  const { db, now } = call;
  const row = await orderRows(db).where('code', '=', code).executeTakeFirst();
  const summary = row ? summaryOf(row, now) : (await strayPayments(call, [code]))[0];
  if (!summary) throw refusal('Không tìm thấy đơn hàng.');
  const order = await findOrderByCode(call, code);
  const id = order?.id ?? code;
  const shop = order?.kind === 'shop' ? await withDetails(call, order) : undefined;
  const facts = order ? await factsOf(call, order) : { 'Mã thanh toán': id };
  const money = await charges(db).where('order_id', '=', id).execute();
  return {
    order: summary,
    customer: (await findPerson(db, summary.customer_id)) ?? null,
    lines: order ? await billOf(call, order) : [{ name: summary.title, amount: summary.amount }],
    facts: Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : [])),
    charges: money.map((charge) => describeCharge(charge, call)),
    parcel: shop ? await describeParcel(shop, call) : null,
    next_steps: shop ? nextSteps(shop) : [],
    timeline: await timelineOf(db, summary, id),
  };
});
