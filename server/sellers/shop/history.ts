import * as calls from '../../../src/contract/shop-orders';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import { subscriptionOrders } from '../subscription/orders';
import { ownOrders, pastOrder } from './orders';

/** `provider_id` is a merchant's id, the security service's code, or '' for every merchant. */
export const getHistory = read(calls.getHistory, async (request, call) => {
  const { provider_id } = request;
  const all = ownOrders(call).orderBy('serial', 'desc');
  const { rows, hasMore } = await (provider_id === call.settings.codes.provider
    ? pageOf(subscriptionOrders(call.db, call.customer.id), request)
    : pageOf(provider_id ? all.where('merchant_id', '=', provider_id) : all, request));
  return { items: rows.map((order) => pastOrder(order, call.now)), has_more: hasMore };
});
