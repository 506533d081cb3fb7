import { formatDateTime } from '../../../src/contract/rules/dates';
import type { History } from '../../../src/contract/shop-orders';
import * as calls from '../../../src/contract/shop-orders';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { standingOf } from '../../orders/payments';
import { subscriptionOrders } from '../subscription/orders';
import { ownOrders, pastOrder, SHOP_STATUS } from './orders';

async function subscriptionHistory(
  { db, customer, now }: Call,
  page: Parameters<typeof pageOf>[1],
): Promise<History> {
  const { rows, hasMore } = await pageOf(subscriptionOrders(db, customer.id), page);
  const items = rows.map((row) => {
    const { state, extraPayment } = standingOf(row, now);
    const created_at = formatDateTime(row.created_at);
    return {
      id: row.code,
      title: row.title,
      total: row.amount,
      status: SHOP_STATUS[state],
      state,
      extraPayment,
      created_at,
    };
  });
  return { items, has_more: hasMore };
}

/** `provider_id` is a merchant's id, the security service's code, or '' for every merchant. */
export const getHistory = read(calls.getHistory, async (request, call): Promise<History> => {
  const { provider_id } = request;
  if (provider_id === call.settings.codes.provider) return subscriptionHistory(call, request);
  const all = ownOrders(call).orderBy('orders.id', 'desc');
  const { rows, hasMore } = await pageOf(
    provider_id ? all.where('merchant_id', '=', provider_id) : all,
    request,
  );
  return { items: rows.map((order) => pastOrder(order, call.now)), has_more: hasMore };
});
