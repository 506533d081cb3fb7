import { linesOf } from '../../orders/orders';
import type { Seller } from '../../orders/seller';
import { confirmOrder, obstacleTo } from './confirm-order';
import { orderRoute } from './events';
import { withDetails } from './orders';
import { foresee, takeBackOrder, takeBackUnits } from './take-back';

export const shopSeller: Seller = {
  deliver: async (order, context) => confirmOrder(await withDetails(context, order), context),
  obstacleTo: async (order, context) =>
    obstacleTo(await withDetails(context, order), await linesOf(context, order), context),
  takeBack: async (order, context, undoing) =>
    takeBackOrder(await withDetails(context, order), context, undoing),
  takeBackPart: async (order, context, undoing) =>
    takeBackUnits(await withDetails(context, order), context, undoing),
  foresee: async (order, context) => foresee(await withDetails(context, order), context),
  async describe(order, context) {
    const { account, note } = await withDetails(context, order);
    return { 'Tài khoản trò chơi': account, 'Ghi chú': note };
  },
  routeOf: orderRoute,
  streamOf: ({ code }) => code,
};
