// The staff console's calls on one order.
import {
  array,
  boolean,
  enums,
  integer,
  nullable,
  optional,
  size,
  string,
  type,
  type Infer,
} from 'superstruct';
import { defineCall } from './call';
import { pageShape } from './page';
import { FULFILMENT_STEPS } from './rules/fulfilment';
import { Done, OrderSummary, Person, STAFF_API, typed } from './staff';

export const LONGEST_REASON = 500;
const reason = size(string(), 0, LONGEST_REASON);

export const CHANNELS = ['vnpay', 'momo', 'webhook', 'cash', 'elsewhere'] as const;
export type MoneyChannel = (typeof CHANNELS)[number];
export const CHANNEL_LABELS: Record<MoneyChannel, string> = {
  vnpay: 'VNPay',
  momo: 'MoMo',
  webhook: 'Cổng khác',
  cash: 'Tiền mặt',
  elsewhere: 'Ngoài hệ thống',
};

const VERDICTS = ['delivered', 'review', 'paid_twice', 'wrong_amount', 'unknown_order'] as const;
export const VERDICT_LABELS: Record<(typeof VERDICTS)[number], string> = {
  delivered: 'Tiền của đơn hàng',
  review: 'Đã nhận tiền, chưa giao được',
  paid_twice: 'Thanh toán trùng',
  wrong_amount: 'Sai số tiền',
  unknown_order: 'Không khớp đơn hàng nào',
};

const chargeKey = { payment_id: typed, transaction_id: typed };

/** Money that a gateway took. */
export const Charge = type({
  ...chargeKey,
  order_code: string(),
  gateway: enums(CHANNELS),
  amount: integer(),
  outcome: enums(VERDICTS),
  state: enums(['PAID', 'REVIEW', 'REFUNDING', 'REFUNDED']),
  received_at: integer(),
  can_deliver: boolean(),
  /** Its gateway can be asked to return it. */
  can_refund: boolean(),
});
export type Charge = Infer<typeof Charge>;

const TimelineEntry = type({
  at: integer(),
  kind: enums(['order', 'attempt', 'notice', 'delivery', 'event', 'mail', 'refund', 'staff']),
  title: string(),
  detail: string(),
  failed: boolean(),
});
export type TimelineEntry = Infer<typeof TimelineEntry>;

export const Parcel = type({
  code: string(),
  recipient: type({ fullname: string(), phone: string(), address: string() }),
  cash_due: integer(),
  tracking_code: string(),
  slip_url: string(),
  /** It was confirmed before steps were recorded, and may have left already. */
  predates_steps: boolean(),
  created_at: integer(),
});
export type Parcel = Infer<typeof Parcel>;

export const listOrders = defineCall({
  purpose: "list a customer's orders, or everybody's, newest first",
  path: `${STAFF_API}/orders`,
  caller: 'support',
  request: type({ customer_id: optional(typed), page: optional(size(integer(), 1, 100)) }),
  answer: pageShape(OrderSummary),
});

export const getOrder = defineCall({
  purpose: 'read an order with its money and its timeline',
  path: `${STAFF_API}/order`,
  caller: 'support',
  request: type({ code: typed }),
  answer: type({
    order: OrderSummary,
    customer: nullable(Person),
    lines: array(type({ name: string(), amount: integer() })),
    facts: array(type({ label: string(), value: string() })),
    charges: array(Charge),
    parcel: nullable(Parcel),
    next_steps: array(enums(FULFILMENT_STEPS)),
    timeline: array(TimelineEntry),
  }),
});

const onCharge = (name: string, purpose: string) =>
  defineCall({
    purpose,
    path: `${STAFF_API}/${name}`,
    caller: 'finance',
    writes: true,
    request: type({ ...chargeKey, reason }),
    answer: Done,
  });

export const deliverCharge = onCharge('deliver', 'deliver the order of money that is in review');
export const refundCharge = onCharge(
  'refund',
  'have a gateway return a charge, and take back what it bought',
);
export const recordRefund = onCharge('record-refund', 'record that a charge was returned outside the system');

export const fulfilOrder = defineCall({
  purpose:
    'move a shop order on. To cancel or return one that was paid for moves money, and takes the finance role',
  path: `${STAFF_API}/fulfil`,
  caller: 'support',
  writes: true,
  request: type({
    code: typed,
    step: enums(FULFILMENT_STEPS),
    tracking_code: optional(typed),
    reason: optional(reason),
  }),
  answer: Done,
});
