import { fillPath } from '../../../src/contract/route-paths';
import type { Seller } from '../../orders/seller';
import { deliverMonths, takeBackMonths } from './delivery';
import { detailsOf } from './orders';

const ORDER_TYPES = { 1: 'Đăng ký mới', 2: 'Đổi gói', 3: 'Gia hạn' };

export const subscriptionSeller: Seller = {
  deliver: deliverMonths,
  takeBack: takeBackMonths,
  describe: async (order, context) => ({
    'Loại đơn': ORDER_TYPES[(await detailsOf(context, order)).order_type],
    'Số đăng nhập': order.phone,
    Email: order.email,
  }),
  routeOf: (_order, { names }) => fillPath('{buy}/history', names),
  streamOf: ({ subject }) => subject,
};
