import { fillPath } from '../../../src/contract/route-paths';
import { amountOf } from '../../../src/contract/rules/portions';
import type { Seller } from '../../orders/seller';
import { findCustomer } from '../../platform/auth/customers';
import { noteDecline } from './auto-pay';
import { deliverMonths, takeBackMonths } from './delivery';
import { deliveryFor } from './lifecycle';
import { detailsOf } from './orders';
import { isPayerOrHolder, subscriptionOf } from './subscriptions';

const ORDER_TYPES = { 1: 'Đăng ký mới', 2: 'Đổi gói', 3: 'Gia hạn' };

/** Its event tells the amount that is refunded, which is less than the order's where that is done in parts. */
const takeBack: Seller['takeBack'] = (order, context, { portions, rest }) => {
  const total = amountOf(portions);
  return takeBackMonths({ ...order, total }, context, rest.length ? total / (total + amountOf(rest)) : 1);
};

export const subscriptionSeller: Seller = {
  deliver: deliverMonths,
  async obstacleTo(order, context) {
    const { db, now } = context;
    const [current, buyer] = [
      await subscriptionOf(db, order.phone),
      await findCustomer(db, order.customer_id),
    ];
    const sale = { ...(await detailsOf(context, order)), byStaff: true };
    const isTheirs = !!current && !!buyer && isPayerOrHolder(current, buyer);
    return deliveryFor({ ...sale, isTheirs }, current, now) === 'refuse' ? 'phone_in_use' : undefined;
  },
  takeBack,
  takeBackPart: takeBack,
  foresee: ({ phone }) =>
    Promise.resolve({
      whole: [
        `Thời hạn chưa dùng mà đơn này mua cho số ${phone} bị thu hồi. Nếu không còn thời hạn nào khác, gói kết thúc.`,
      ],
      by_line: [],
      by_amount: [
        `Thời hạn mà đơn này mua cho số ${phone} ngắn lại theo tỷ lệ tiền hoàn. Những ngày đã dùng không bị thu hồi.`,
      ],
      has_left: false,
    }),
  declined: noteDecline,
  describe: async (order, context) => ({
    'Loại đơn': ORDER_TYPES[(await detailsOf(context, order)).order_type],
    'Số đăng nhập': order.phone,
    Email: order.email,
  }),
  routeOf: (_order, { names }) => fillPath('{buy}/history', names),
  streamOf: ({ subject }) => subject,
};
