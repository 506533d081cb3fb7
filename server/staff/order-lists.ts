import { stepOf } from '../../src/contract/rules/fulfilment';
import type { OrderSummary } from '../../src/contract/staff';
import { listOrders } from '../../src/contract/staff-orders';
import { causeOf, stateOf } from '../orders/order-rules';
import type { Database } from '../platform/database/tables';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import type { Store } from '../platform/services';
import type { InferResult } from 'kysely';

/** Newest first. A line's variant completes the title, as a package's term does. */
export const orderRows = (db: Database) =>
  db
    .selectFrom('orders')
    .leftJoin('shop_order_details', 'order_id', 'id')
    .select(['code', 'customer_id', 'title', 'total', 'state', 'reason', 'created_at', 'stage'])
    .select(['extra_state', 'part_refunded', 'part_owed'])
    .select((eb) =>
      eb
        .selectFrom('order_lines')
        .select('variant')
        .whereRef('order_lines.order_id', '=', 'id')
        .where('position', '=', 0)
        .as('variant'),
    )
    .orderBy('serial', 'desc');

export function summaryOf(row: InferResult<ReturnType<typeof orderRows>>[number], now: number): OrderSummary {
  const {
    code,
    customer_id,
    title,
    variant,
    total: amount,
    created_at,
    extra_state,
    part_refunded,
    part_owed,
  } = row;
  const cause = causeOf(row);
  return {
    ...{ code, customer_id, amount, created_at, extra_state, part_refunded, part_owed },
    cause: cause === 'untracked' ? null : cause,
    title: variant ? `${title}, ${variant}` : title,
    state: stateOf(row, now) ?? null,
    fulfilment: stepOf(row.stage),
  };
}

/** Money for an order that we do not know has a page too, under the id that its gateway gave. */
export async function strayPayments({ db }: Store, orderIds: string[]): Promise<OrderSummary[]> {
  const charges = await db
    .selectFrom('charges')
    .select(['order_id as code', 'amount', 'state', 'received_at as created_at'])
    .where('order_id', 'in', orderIds)
    .where('outcome', '=', 'unknown_order')
    .execute();
  const unknown = {
    ...{ customer_id: '', title: 'Không khớp đơn hàng nào', fulfilment: null },
    ...{ cause: null, extra_state: null, part_refunded: 0, part_owed: 0 },
  };
  return [...new Map(charges.map((charge) => [charge.code, { ...charge, ...unknown }])).values()];
}

export const orderList = read(listOrders, async ({ customer_id, page }, { db, now }) => {
  const all = orderRows(db);
  const { rows, hasMore } = await pageOf(customer_id ? all.where('customer_id', '=', customer_id) : all, {
    page,
  });
  return { items: rows.map((row) => summaryOf(row, now)), has_more: hasMore };
});
