// Subscriptions' orders and the shop's, as one kind of thing.
import { sql, type InferResult } from 'kysely';
import type { OrderSummary } from '../../src/contract/staff';
import { listOrders } from '../../src/contract/staff-orders';
import type { Database } from '../platform/database/tables';
import { read } from '../platform/http/read';
import { STANDING, standingOf } from '../orders/payments';
import type { Store } from '../platform/services';

const PAGE_SIZE = 20;

const subscriptionOrders = (db: Database) =>
  db
    .selectFrom('subscription_orders as orders')
    .innerJoin('payments', 'payments.id', 'orders.payment_id')
    .select(['code', 'orders.customer_id', 'amount', ...STANDING])
    .select([sql<string>`title || ', ' || months || ' tháng'`.as('title'), sql<null>`null`.as('fulfilment')]);

const shopOrders = (db: Database) =>
  db
    .selectFrom('shop_orders as orders')
    .innerJoin('merchants', 'merchants.id', 'orders.merchant_id')
    .leftJoin('payments', 'payments.id', 'orders.payment_id')
    .select(['code', 'orders.customer_id', 'total as amount', 'orders.created_at'])
    .select(['payments.status', 'state', 'closed', 'extra_state'])
    .select(['merchants.name as title', 'fulfilment']);

type Row = InferResult<ReturnType<typeof shopOrders>>[number];

const newestFirst = (rows: Row[], now: number): OrderSummary[] =>
  rows
    .map(({ status, state, closed, extra_state, ...row }) => ({
      ...row,
      state: status && state && standingOf({ ...row, status, state, closed, extra_state }, now).state,
    }))
    .sort((a, b) => b.created_at - a.created_at);

export async function ordersBy({ db, now }: Store, column: 'code' | 'payment_id', values: string[]) {
  if (!values.length) return [];
  const subscriptions = await subscriptionOrders(db).where(`orders.${column}`, 'in', values).execute();
  const purchases = await shopOrders(db).where(`orders.${column}`, 'in', values).execute();
  return newestFirst([...subscriptions, ...purchases], now);
}

/** Money for an order that we do not know has a page too, under the id that its gateway gave. */
export async function strayPayments({ db }: Store, paymentIds: string[]): Promise<OrderSummary[]> {
  const receipts = await db
    .selectFrom('receipts')
    .select(['payment_id as code', 'amount', 'state', 'received_at as created_at'])
    .where('payment_id', 'in', paymentIds)
    .where('outcome', '=', 'unknown_order')
    .execute();
  const unknown = { customer_id: '', title: 'Không khớp đơn hàng nào', fulfilment: null };
  return [...new Map(receipts.map((receipt) => [receipt.code, { ...receipt, ...unknown }])).values()];
}

export const orderList = read(listOrders, async ({ customer_id, page = 1 }, { db, now }) => {
  const end = page * PAGE_SIZE;
  const [subscriptions, purchases] = [subscriptionOrders(db), shopOrders(db)] as const;
  const rows = [
    ...(await (customer_id ? subscriptions.where('orders.customer_id', '=', customer_id) : subscriptions)
      .orderBy('orders.id', 'desc')
      .limit(end + 1)
      .execute()),
    ...(await (customer_id ? purchases.where('orders.customer_id', '=', customer_id) : purchases)
      .orderBy('orders.id', 'desc')
      .limit(end + 1)
      .execute()),
  ];
  return { items: newestFirst(rows, now).slice(end - PAGE_SIZE, end), has_more: rows.length > end };
});
