import type { Seller } from '../../orders/seller';
import { confirmOrder } from './confirm-order';
import { orderRoute } from './events';
import { withDetails } from './orders';
import { takeBackOrder } from './take-back';

export const shopSeller: Seller = {
  deliver: async (order, context) => confirmOrder(await withDetails(context, order), context),
  takeBack: async (order, context) => takeBackOrder(await withDetails(context, order), context),
  async describe(order, context) {
    const { account, note } = await withDetails(context, order);
    return { 'Tài khoản trò chơi': account, 'Ghi chú': note };
  },
  routeOf: orderRoute,
  streamOf: ({ code }) => code,
};
