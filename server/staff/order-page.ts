import { getOrder } from '../../src/contract/staff-orders';
import type { Database } from '../platform/database/tables';
import { refusal } from '../platform/http/answers';
import { read } from '../platform/http/read';
import type { Context } from '../platform/services';
import { shopBuyer, subscriptionBuyer } from '../orders/invoices';
import { nextSteps } from '../sellers/shop/fulfilment';
import { linesOf } from '../sellers/shop/orders';
import type { OrderRow } from '../sellers/shop/tables';
import { charges, describeCharge } from './charges';
import { findPerson } from './customers';
import { ordersBy, strayPayments } from './order-lists';
import { describeParcel, findShopOrder } from './parcels';
import { timelineOf } from './timeline';

/** By label. Those without a value are left out. */
type Facts = Record<string, string | null | undefined>;

const ORDER_TYPES = { 1: 'Đăng ký mới', 2: 'Đổi gói', 3: 'Gia hạn' };

async function invoiceFacts(db: Database, code: string, buyer: ReturnType<typeof shopBuyer>): Promise<Facts> {
  const invoice = await db
    .selectFrom('invoices')
    .selectAll()
    .where('order_code', '=', code)
    .executeTakeFirst();
  return {
    'Hóa đơn':
      invoice &&
      { requested: 'Chờ xuất', issued: `Số ${invoice.number ?? ''}`, void: 'Không xuất' }[invoice.state],
    'Xuất cho': [buyer.name, buyer.tax_code, buyer.address].filter(Boolean).join(', '),
  };
}

async function subscriptionDetails(db: Database, code: string) {
  const order = await db
    .selectFrom('subscription_orders')
    .selectAll()
    .where('code', '=', code)
    .executeTakeFirst();
  if (!order) return undefined;
  const facts: Facts = {
    'Loại đơn': ORDER_TYPES[order.order_type],
    'Số đăng nhập': order.phone,
    Email: order.email,
    ...(order.invoice && (await invoiceFacts(db, code, subscriptionBuyer(order.invoice, order.email)))),
  };
  return { paymentId: order.payment_id, facts, lines: undefined };
}

async function shopDetails(order: OrderRow, context: Context) {
  const lines = [
    ...(await linesOf(context, order.code)).map(({ name, price, quantity }) => ({
      name: `${name} × ${quantity}`,
      amount: price * quantity,
    })),
    ...[
      { name: 'Phí vận chuyển', amount: order.shipping_fee },
      { name: 'Giảm giá', amount: -order.discount },
    ].filter(({ amount }) => amount),
  ];
  const facts: Facts = {
    'Tài khoản trò chơi': order.account,
    'Mã giảm giá': [order.promotion_code, order.voucher_code].filter(Boolean).join(', '),
    'Mã giới thiệu': order.referral_code,
    'Ghi chú': order.note,
    ...(order.invoice && (await invoiceFacts(context.db, order.code, shopBuyer(order.invoice)))),
  };
  return { paymentId: order.payment_id, facts, lines };
}

export const orderPage = read(getOrder, async ({ code }, call) => {
  const { db } = call;
  const order = (await ordersBy(call, 'code', [code]))[0] ?? (await strayPayments(call, [code]))[0];
  if (!order) throw refusal('Không tìm thấy đơn hàng.');
  const shop = await findShopOrder(db, code);
  const details = shop ? await shopDetails(shop, call) : await subscriptionDetails(db, code);
  const paymentId = details ? details.paymentId : code;
  const money = await charges(db)
    .where('receipts.payment_id', '=', paymentId ?? '')
    .execute();
  return {
    order,
    customer: (await findPerson(db, order.customer_id)) ?? null,
    lines: details?.lines ?? [{ name: order.title, amount: order.amount }],
    facts: Object.entries({ 'Mã thanh toán': paymentId, ...details?.facts }).flatMap(([label, value]) =>
      value ? [{ label, value }] : [],
    ),
    charges: money.map((row) => describeCharge(row, call)),
    parcel: shop ? await describeParcel(shop, call) : null,
    next_steps: shop ? nextSteps(shop) : [],
    timeline: await timelineOf(db, order, paymentId),
  };
});
