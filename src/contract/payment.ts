import { nullable, optional, type, unknown, type Infer } from 'superstruct';
import { anyCase, flag, maybe, numeric, status, text, textOrNumber } from './fields';

interface Line {
  title: string;
  amount: number;
}

/** An order's `detail` for host apps below 8.0.0. It has no `order_id`: `trans_id` names the order. */
export interface PaymentV1 {
  referral_code: string;
  trans_type: string;
  trans_id: string;
  service_type: string;
  total_amount: number;
  promo_code: string;
  /** A discount, as a negative amount. */
  promo_value: number;
  items: Line[];
}

/** An order's `detail` when it asked for `new_payment`. */
export interface PaymentV2 {
  trans_id: string;
  order_id: string;
  service_type: string;
  trans_type: string;
  customer_info: {
    id: string;
    fullname: string;
    address: string;
    phone_nb: string;
    type: string;
    email: string;
  };
  items: Line[];
  vouchers: { promotion_code: string; provider: string }[];
  skus: { sku: string; amount: number }[];
  vat_info: { id: string; address_vat: string; note: string } | null;
  /** `replace` fills the `{replace}` in `text`, as a link to `url`. */
  rule_info: { url: string; text: string; replace: string };
  pre_discount_amount: number;
  voucher_discount: number;
  total_payment: number;
  referral_code: string;
  meta_data: unknown;
  state_type: string;
  auto_pay: { auto_fill: boolean | number; data: unknown };
}

export interface NewBill {
  items: (Line & { type: 'BILLING' | 'RECEIPT'; billNumber: string })[];
  paymentType: string;
  contractNo: string;
  process: string;
  service_type: string;
  total_amount: number;
  trans_id: string;
  trans_type: string;
  redirect: string;
}

const asSent = optional(nullable(textOrNumber));

/** The answer to an order. Nothing in it is coerced, since it goes to the host app untouched. */
export const PaymentPayload = type({
  trans_id: asSent,
  order_id: asSent,
  total_payment: asSent,
  total_amount: asSent,
});

/** What the pages read of either payload. */
export const PayloadHead = type({
  order_id: text,
  trans_id: text,
  total_payment: unknown(),
  total_amount: unknown(),
});

/** The host's word on a payment. It is a hint: only the server's `payment_status` is proof. */
export const PaymentResult = type({ status_type: text, trans_id: text, order_id: text });
export type PaymentResult = Infer<typeof PaymentResult>;

/** The `trans_id` by which an older host app reports failure. */
export const LEGACY_FAILURE = '0000';

/** Our additions to an order. `state` is one of ORDER_STATES, and so is `extraPayment`, for a second payment. */
export const orderStanding = {
  state: maybe(anyCase),
  extraPayment: maybe(anyCase),
  /** Why it was closed unpaid, or why its money was not delivered: a key of CAUSE_CLAUSES. */
  reason: maybe(text),
  /** The parts of its money that have gone back, and that are still to. */
  partRefunded: maybe(numeric),
  partOwed: maybe(numeric),
};
export type Standing = Infer<ReturnType<typeof type<typeof orderStanding>>>;

/** The answer to `get_order_code {order_id_payment}`: PENDING, SUCCESS, or anything else for "not paid". */
export const OrderStatus = type({
  payment_status: status,
  orderCode: text,
  email: text,
  ...orderStanding,
  /** Our addition: a gateway or a host has said that its last payment took no money, and no other is under way. */
  abandoned: maybe(flag),
  /** Our addition: some device has given it to its host app in the last hour, and has not heard how that went. */
  atHost: maybe(flag),
});
export type OrderStatus = Infer<typeof OrderStatus>;
