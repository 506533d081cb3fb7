import { getOrder, type Invoice, type Sale } from '../../src/contract/staff-orders';
import { chargesOf } from '../orders/charges';
import { describeBuyer, invoicesOf } from '../orders/invoices';
import { SOLD } from '../orders/order-rules';
import { findOrderByCode, linesOf, nameOf } from '../orders/orders';
import { portionsLeft } from '../orders/portions';
import type { Order } from '../platform/database/schema/orders';
import { refusal } from '../platform/http/answers';
import { read } from '../platform/http/read';
import type { Context } from '../platform/services';
import { mayCorrectTracking, mayUndoDelivery, nextSteps } from '../sellers/shop/fulfilment';
import { withDetails } from '../sellers/shop/orders';
import { describeCharge } from './charges';
import { findPerson } from './customers';
import { describeInvoice } from './invoices';
import { orderRows, strayPayments, summaryOf } from './order-lists';
import { describeParcel } from './parcels';
import { timelineOf } from './timeline';

function buyerText(order: Order) {
  const { name, tax_code, address } = describeBuyer(order);
  return [name, tax_code, address].filter(Boolean).join(', ');
}

async function describeSale(context: Context, order: Order, [invoice]: Invoice[]): Promise<Sale> {
  const lines = await linesOf(context, order);
  const { whole, by_amount, by_line, has_left } = await context.sellers[order.kind].foresee(order, context);
  const left = await portionsLeft(context, order, 'taken back');
  const adjustment = `Hóa đơn số ${invoice?.number ?? ''} đã xuất, nên sẽ cần một hóa đơn điều chỉnh.`;
  const [ofWhole, ofPart] =
    invoice?.state === 'issued'
      ? [adjustment, adjustment]
      : ['Hóa đơn chưa ghi số sẽ được bỏ khỏi hàng chờ.', 'Hóa đơn vẫn xuất đủ, kèm một hóa đơn điều chỉnh.'];
  return {
    has_left,
    whole: invoice ? [...whole, ofWhole] : whole,
    by_amount: invoice ? [...by_amount, ofPart] : by_amount,
    by_line: invoice ? [...by_line, ofPart] : by_line,
    lines: left.map((portion) => {
      const line = lines[portion.position];
      return { ...portion, name: line ? nameOf(line) : 'Phí vận chuyển' };
    }),
  };
}

/** By their labels. Those without a value are not shown. */
const factsOf = async (context: Context, order: Order) => ({
  'Mã thanh toán': order.method === 'online' ? order.id : '',
  ...(await context.sellers[order.kind].describe(order, context)),
  'Mã giảm giá': [order.promotion_code, order.voucher_code].filter(Boolean).join(', '),
  'Mã giới thiệu': order.referral_code,
  'Hóa đơn cho': buyerText(order),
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
  const money = await chargesOf(call, id).orderBy('received_at').orderBy('transaction_id').execute();
  const charges = await Promise.all(money.map((charge) => describeCharge(charge, call)));
  const invoices = order
    ? await Promise.all((await invoicesOf(call, order)).map((one) => describeInvoice(call, order, one)))
    : [];
  return {
    order: summary,
    customer: (await findPerson(db, summary.customer_id)) ?? null,
    lines: order ? await billOf(call, order) : [{ name: summary.title, amount: summary.amount }],
    facts: Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : [])),
    ...{ charges, invoices },
    sale: order && SOLD.includes(order.state) ? await describeSale(call, order, invoices) : null,
    corrections: [
      ...(shop && mayUndoDelivery(shop) ? (['delivery'] as const) : []),
      ...(shop && mayCorrectTracking(shop) ? (['tracking'] as const) : []),
    ],
    parcel: shop ? await describeParcel(shop, call) : null,
    next_steps: shop ? nextSteps(shop) : [],
    timeline: await timelineOf(db, summary, id),
  };
});
