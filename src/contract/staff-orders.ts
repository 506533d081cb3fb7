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
import { InvoiceLine } from './events';
import { pageShape, paging } from './page';
import { FULFILMENT_STEPS } from './rules/fulfilment';
import { CAUSES, Done, OrderSummary, Person, STAFF_API, typed, type Cause } from './staff';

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

export const CAUSE_LABELS: Record<Cause, string> = {
  cancelled: 'Khách đã hủy đơn',
  replaced: 'Đã thay bằng đơn mới hơn',
  superseded: 'Đã mua bằng đơn khác',
  sold_out: 'Hết hàng',
  code_spent: 'Mã giảm giá đã hết lượt',
  phone_in_use: 'Số điện thoại đang dùng gói khác',
  undeliverable: 'Đã nhận tiền, chưa giao được',
  refunded_at_gateway: 'Cổng báo có lệnh hoàn mà hệ thống không biết',
  unmatched: 'Không khớp lần thanh toán nào',
  taken_back: 'Đơn đã thu hồi',
  paid_twice: 'Thanh toán trùng',
  wrong_amount: 'Sai số tiền',
  unknown_order: 'Không khớp đơn hàng nào',
};

/** The least that MoMo refunds. It also catches 50 typed for 50.000. */
export const LEAST_PART = 1000;

const MOST_LINES = 200;
const units = { position: integer(), quantity: integer() };

const chargeKey = { payment_id: typed, transaction_id: typed };

/** Money that a gateway took. */
export const Charge = type({
  ...chargeKey,
  order_code: string(),
  gateway: enums(CHANNELS),
  amount: integer(),
  /** What became of it when it came. */
  outcome: enums(['delivered', 'review', 'paid_twice', 'wrong_amount', 'unknown_order']),
  /** Why it is not simply its order's money. */
  cause: nullable(enums(CAUSES)),
  state: enums(['PAID', 'REVIEW', 'REFUNDING', 'REFUNDED']),
  received_at: integer(),
  can_deliver: boolean(),
  /** Its gateway can be asked to return it. */
  can_refund: boolean(),
  /** What has not gone back, and the part of that which a standing order owes. */
  left: integer(),
  part_owed: integer(),
  /** How its latest refund stands, unless that went through. */
  refund: nullable(enums(['under_way', 'failed'])),
  /** What to weigh before deciding on money in review. */
  advice: string(),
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

/** What taking back a sold order would do. */
const Sale = type({
  /** Sentences on taking back all of it, and a part in either way. */
  whole: array(string()),
  by_amount: array(string()),
  by_line: array(string()),
  /** Its parcel has left, so the goods go back into stock only if staff say so. */
  has_left: boolean(),
  /** What is left of each line and of the shipping, with its money after discounts. */
  lines: array(type({ ...units, name: string(), amount: integer() })),
});
export type Sale = Infer<typeof Sale>;

export const Invoice = type({
  id: integer(),
  order_code: string(),
  kind: enums(['invoice', 'adjustment']),
  state: enums(['requested', 'issued', 'void']),
  number: string(),
  amount: integer(),
  requested_at: integer(),
  buyer: type({ name: string(), tax_code: string(), address: string(), email: string() }),
  lines: array(InvoiceLine),
  /** The number of the invoice that an adjustment reduces, once that has one. */
  adjusts: string(),
  /** Another order that has the same number. Earlier versions allowed that. */
  twin: string(),
});
export type Invoice = Infer<typeof Invoice>;

export const listOrders = defineCall({
  purpose: "list a customer's orders, or everybody's, newest first",
  path: `${STAFF_API}/orders`,
  caller: 'support',
  request: type({ customer_id: optional(typed), page: paging.page }),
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
    sale: nullable(Sale),
    invoices: array(Invoice),
    corrections: array(enums(['delivery', 'tracking'])),
    next_steps: array(enums(FULFILMENT_STEPS)),
    timeline: array(TimelineEntry),
  }),
});

const byFinance = { caller: 'finance', writes: true, answer: Done } as const;
const decision = { ...chargeKey, reason };
/** Whether goods that had left are back and can be sold again. */
const restock = optional(boolean());
/** With `part`, only that owed part is returned. It must equal the charge's `part_owed`. */
const RefundRequest = type({ ...decision, restock, part: optional(integer()) });

export const deliverCharge = defineCall({
  ...byFinance,
  purpose: 'deliver the order of money that is in review',
  path: `${STAFF_API}/deliver`,
  request: type(decision),
});

export const refundCharge = defineCall({
  ...byFinance,
  purpose: 'have a gateway return what is left of a charge, and take back what it bought',
  path: `${STAFF_API}/refund`,
  request: RefundRequest,
});

export const recordRefund = defineCall({
  ...byFinance,
  purpose: 'record that a charge was returned outside the system',
  path: `${STAFF_API}/record-refund`,
  request: RefundRequest,
});

export const refundPart = defineCall({
  ...byFinance,
  purpose: 'refund a part of a delivered order, by `units` of its lines or else by `amount`',
  path: `${STAFF_API}/refund-part`,
  request: type({
    ...decision,
    restock,
    /** The charge's, as it was shown. */
    left: integer(),
    amount: optional(integer()),
    units: optional(size(array(type(units)), 0, MOST_LINES)),
    /** The money has gone back some other way, and is only recorded. */
    made: optional(boolean()),
  }),
});

export const correctParcel = defineCall({
  purpose:
    "correct a parcel's tracking code, or without one undo its delivery. To undo one that brought cash takes the finance role",
  path: `${STAFF_API}/correct-parcel`,
  caller: 'support',
  writes: true,
  request: type({ code: typed, tracking_code: optional(typed), reason }),
  answer: Done,
});

export const correctInvoice = defineCall({
  purpose: 'correct the number of an invoice, or of one of its adjustments',
  path: `${STAFF_API}/correct-invoice`,
  caller: 'support',
  writes: true,
  request: type({ order_code: typed, id: optional(integer()), number: typed, reason }),
  answer: Done,
});

export const fulfilOrder = defineCall({
  purpose:
    'move a shop order on. To end one that was paid for, in cash too, moves money, and takes the finance role',
  path: `${STAFF_API}/fulfil`,
  caller: 'support',
  writes: true,
  request: type({
    code: typed,
    step: enums(FULFILMENT_STEPS),
    tracking_code: optional(typed),
    reason: optional(reason),
    /** For a return, true unless it is given. */
    restock,
  }),
  answer: Done,
});
