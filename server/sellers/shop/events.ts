import type { EventData } from '../../../src/contract/events';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { formatMoney } from '../../../src/contract/rules/money';
import type { FulfilmentStep } from '../../../src/contract/rules/fulfilment';
import type { Settings } from '../../../src/contract/settings';
import { itemsOf } from '../../orders/orders';
import { linesLeft } from '../../orders/portions';
import type { Order, OrderLine } from '../../platform/database/schema/orders';
import { emit } from '../../platform/outbox/queue';
import type { Context } from '../../platform/services';
import { addNotification, notifyAndMail } from '../../platform/inbox/notify';
import { cashDue, recipientOf, type ShopOrder } from './orders';

type Described = EventData<'order.confirmed'>;

export const orderRoute = ({ code }: Order, { names }: Settings) => `/${names.shop}/history/${code}`;

async function describeOrder(order: ShopOrder, context: Context): Promise<Described> {
  const { db } = context;
  const { code, customer_id, merchant_id, shipping_fee, discount, total, note } = order;
  const { kind } = await db
    .selectFrom('merchants')
    .select('kind')
    .where('id', '=', merchant_id)
    .executeTakeFirstOrThrow();
  const gifts =
    kind === 'tv'
      ? await db.selectFrom('gifts').select('code').where('order_code', '=', code).orderBy('code').execute()
      : [];
  return {
    ...{ order_code: code, customer_id, merchant_id, kind, shipping_fee, discount, total, note },
    phone: order.phone,
    items: itemsOf(await linesLeft(context, order)),
    cash_due: cashDue(order),
    recipient: recipientOf(order) ?? null,
    game_account: order.account,
    gift_codes: gifts.map((gift) => gift.code),
    tracking_code: order.tracking_code ?? '',
  };
}

function receiptOf(order: Described, now: number): [string, string][] {
  const unlessZero = (label: string, amount: number): [string, string][] =>
    amount ? [[label, formatMoney(amount)]] : [];
  return [
    ['Mã đơn hàng', order.order_code],
    ['Thời gian', formatDateTime(now)],
    ...order.items.flatMap(({ name, price, quantity }) =>
      unlessZero(`${name} × ${quantity}`, price * quantity),
    ),
    ...unlessZero('Phí vận chuyển', order.shipping_fee),
    ...unlessZero('Giảm giá', -order.discount),
    [order.cash_due ? 'Thanh toán khi nhận hàng' : 'Đã thanh toán', formatMoney(order.total)],
  ];
}

/** The event and the receipt. Call it once the order's gift codes exist. */
export async function announceConfirmedOrder(context: Context, order: ShopOrder): Promise<void> {
  const described = await describeOrder(order, context);
  const { order_code, customer_id, total } = described;
  await emit(context, 'order.confirmed', order_code, described);
  await notifyAndMail(context, {
    customerId: customer_id,
    orderCode: order_code,
    title: 'Đặt hàng thành công',
    body: `Đơn hàng ${order_code} (${formatMoney(total)}) đã được xác nhận.`,
    route: orderRoute(order, context.settings),
    facts: receiptOf(described, context.now),
  });
}

const STEP_NOTICES: Record<FulfilmentStep, [title: string, words: string]> = {
  packed: ['Đơn hàng đã đóng gói', 'đã được đóng gói và đang chờ đơn vị vận chuyển'],
  shipped: ['Đơn hàng đang được giao', 'đã được gửi đi'],
  delivered: ['Đã giao hàng', 'đã được giao thành công'],
  returned: ['Đơn hàng đã trả lại', 'đã được trả lại'],
  lost: [
    'Đơn hàng bị thất lạc',
    'đã bị thất lạc khi vận chuyển nên không thể giao. Chúng tôi xin lỗi Quý khách',
  ],
  cancelled: ['Đơn hàng đã hủy', 'đã được hủy'],
};

export async function announceStep(context: Context, order: ShopOrder, step: FulfilmentStep): Promise<void> {
  await emit(context, `order.${step}`, order.code, await describeOrder(order, context));
  const [title, words] = STEP_NOTICES[step];
  const tracking = step === 'shipped' ? ` Mã vận đơn: ${order.tracking_code ?? ''}.` : '';
  await addNotification(context, order.customer_id, {
    title,
    body: `Đơn hàng ${order.code} ${words}.${tracking}`,
    route: orderRoute(order, context.settings),
  });
}

/** Some units of an order are refunded, with their gift codes, and the rest of it stands. */
export async function announceReduction(
  context: Context,
  order: ShopOrder,
  lines: OrderLine[],
  codes: string[],
) {
  const items = itemsOf(lines);
  await emit(context, 'order.reduced', order.code, {
    ...(await describeOrder(order, context)),
    items,
    gift_codes: codes,
  });
  await addNotification(context, order.customer_id, {
    title: 'Đơn hàng đã thay đổi',
    body: `Đơn hàng ${order.code} được bớt ${items.map(({ name, quantity }) => `${name} × ${quantity}`).join(', ')} để hoàn tiền cho Quý khách.`,
    route: orderRoute(order, context.settings),
  });
}

/** `words` say what is now so. */
export async function announceCorrection(context: Context, order: ShopOrder, words: string): Promise<void> {
  const step = order.stage === 'delivered' ? 'delivered' : 'shipped';
  await emit(context, 'order.corrected', order.code, { ...(await describeOrder(order, context)), step });
  await addNotification(context, order.customer_id, {
    title: 'Đính chính thông tin đơn hàng',
    body: `Đơn hàng ${order.code} ${words}. Chúng tôi xin lỗi vì thông báo trước chưa đúng.`,
    route: orderRoute(order, context.settings),
  });
}
