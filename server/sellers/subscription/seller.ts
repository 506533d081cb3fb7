import { fillPath } from '../../../src/contract/route-paths';
import { amountOf } from '../../../src/contract/rules/portions';
import { adjustReferral, creditReferrer, reverseReferral } from '../../features/commission/referrals';
import { hasSpentCode, lockCodes } from '../../features/promotions/uses';
import type { Seller } from '../../orders/seller';
import { noteDecline } from './auto-pay';
import type { Order } from '../../platform/database/schema/orders';
import type { Context } from '../../platform/services';
import { deliverMonths, deliveryOf, takeBackMonths } from './delivery';
import { detailsOf } from './orders';
import { subscriptionOf } from './subscriptions';

const ORDER_TYPES = { 1: 'Đăng ký mới', 2: 'Đổi gói', 3: 'Gia hạn' };

/** Its event tells the amount that is refunded, which is less than the order's where that is done in parts. */
const takeBack: Seller['takeBack'] = async (order, context, { portions, rest }) => {
  const total = amountOf(portions);
  await takeBackMonths({ ...order, total }, context, rest.length ? total / (total + amountOf(rest)) : 1);
  if (!order.referrer_id) return;
  await (rest.length
    ? adjustReferral(context, order.code, amountOf(rest))
    : reverseReferral(context, order.code));
};

const lacksCode = (order: Order, context: Context) =>
  hasSpentCode(context, { ...order, overridesOwnHolds: true });

const deliver: Seller['deliver'] = async (order, context, byStaff) => {
  await lockCodes(context, order);
  const obstacle = (await lacksCode(order, context))
    ? 'code_spent'
    : await deliverMonths(order, context, byStaff);
  const { referrer_id: referrerId, customer_id: buyerId, code: orderCode, total } = order;
  if (!obstacle && referrerId) await creditReferrer(context, { referrerId, buyerId, orderCode, total });
  return obstacle;
};

const commissionLost = ({ referrer_id }: Order, how: string) =>
  referrer_id ? [`Hoa hồng của người giới thiệu ${how}.`] : [];

export const subscriptionSeller: Seller = {
  deliver,
  async obstacleTo(order, context) {
    if (await lacksCode(order, context)) return 'code_spent';
    const sale = { ...order, ...(await detailsOf(context, order)) };
    const current = await subscriptionOf(context.db, order.phone);
    return (await deliveryOf(sale, current, context, true)) === 'refuse' ? 'phone_in_use' : undefined;
  },
  takeBack,
  takeBackPart: takeBack,
  foresee: (order) =>
    Promise.resolve({
      whole: [
        `Thời hạn chưa dùng mà đơn này mua cho số ${order.phone} bị thu hồi. Nếu không còn thời hạn nào khác, gói kết thúc.`,
        ...commissionLost(order, 'bị thu hồi'),
      ],
      by_line: [],
      by_amount: [
        `Thời hạn mà đơn này mua cho số ${order.phone} ngắn lại theo tỷ lệ tiền hoàn. Những ngày đã dùng không bị thu hồi.`,
        ...commissionLost(order, 'giảm theo tiền hoàn'),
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
