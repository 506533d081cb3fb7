import type { Generated, Selectable } from 'kysely';
import type { GatewayName } from '../../../../src/contract/gateways';
import type { Portion } from '../../../../src/contract/rules/portions';

/** The states of money that has arrived. An online order shares the state of the charge that paid for it. */
export type ChargeState = 'PAID' | 'REVIEW' | 'REFUNDING' | 'REFUNDED';

/**
 * CONFIRMED and CANCELLED belong to orders for which nothing is paid in advance. EXPIRED is never stored: `stateOf`
 * derives it from the clock, so no job has to expire orders.
 */
export type StoredState = 'OPEN' | 'PROCESSING' | 'FAILED' | ChargeState | 'CONFIRMED' | 'CANCELLED';

/** Why a seller could not deliver an order whose money had come. */
export type Obstacle = 'sold_out' | 'code_spent' | 'phone_in_use' | 'undeliverable';

/**
 * Why money that has come is neither delivered nor returned until a person has looked. Its gateway shows a refund that
 * we know nothing of, or it is `unmatched` by any attempt that awaited it. Both follow a restore from a backup.
 */
export type Doubt = 'refunded_at_gateway' | 'unmatched';

/**
 * Why an order is in its state. An unpaid one is closed because a newer order `replaced` it, because it was
 * `superseded` by a payment for the same subscription or cart, or because its customer `cancelled` it. Late money
 * still delivers a replaced order, and never the other two. `taken_back` was delivered and then undone. `untracked` is
 * a cash order from before deliveries were recorded, so nobody knows whether its cash is still due.
 */
export type Reason = 'replaced' | 'superseded' | 'cancelled' | Obstacle | Doubt | 'taken_back' | 'untracked';

/** What became of a charge when it came. Only `delivered` and `review` are the order's own money. */
export type Verdict = 'delivered' | 'review' | 'paid_twice' | 'wrong_amount' | 'unknown_order';

interface OrderTable {
  /** Counts up, so that lists can show the newest first. */
  serial: Generated<number>;
  /** What host apps, gateways and the webhook call the order. Where nothing is paid in advance, it is the `code`. */
  id: string;
  /** What customers and staff call it. */
  code: string;
  customer_id: string;
  /** Names its seller. */
  kind: 'subscription' | 'shop';
  /** The subscription or cart that has one open order at a time: `phone 09…` or `cart …`. It names a lock too. */
  subject: string;
  /** A digest of what is bought, for whom and at what price. Two requests are equal when these are. */
  terms: string;
  title: string;
  /** Whom the order is for. Its mail goes to the customer's own address if `email` is empty. */
  phone: string;
  email: string;
  shipping_fee: number;
  shipping_vat_rate: Generated<string>;
  discount: number;
  /** The lines and the shipping fee, less the discount. */
  total: number;
  promotion_code: string;
  voucher_code: string;
  referral_code: string;
  referrer_id: string | null;
  method: 'online' | 'cash' | 'free';
  /** A `Buyer` as JSON, where the customer asked for an invoice. */
  invoice: string | null;
  state: StoredState;
  reason: Reason | null;
  /** The state of its extra charges, such as a second payment. With several, it is that of the least settled one. */
  extra_state: ChargeState | null;
  /** The sums of its partial refunds: what has gone back, and what is still owed. */
  part_refunded: Generated<number>;
  part_owed: Generated<number>;
  /** Until then nobody else can have its stock and codes. It is 0 once the order is settled or closed. */
  held_until: number;
  created_at: number;
  /** When its money came, or was declined. */
  settled_at: number | null;
}
export type Order = Omit<Selectable<OrderTable>, 'serial'>;

export interface OrderLine {
  sku: string;
  name: string;
  /** Tells apart the forms of one product, such as a package's terms. It may be empty. */
  variant: string;
  price: number;
  quantity: number;
  /** As they stood when it was ordered. Each is '' where the operator had given none. */
  unit: string;
  vat_rate: string;
}

/** A payment is still accepted for an attempt that has been declined or abandoned. */
export type AttemptState = 'pending' | 'paid' | 'declined' | 'abandoned';

/**
 * What a gateway says of an attempt. `waiting`: the customer has not paid, or has not even opened it.
 * `confirming`: the customer has, and the bank has not answered. `suspicious`: it is debited, and held until the
 * merchant decides in the gateway's portal. `too_soon`: it was asked a moment ago, and will not answer again yet.
 * `unknown`: it gave no usable answer.
 */
export type AttemptStatus =
  'paid' | 'declined' | 'cancelled' | 'waiting' | 'confirming' | 'suspicious' | 'too_soon' | 'unknown';

/** One visit to a gateway. */
export interface Attempt {
  /** The gateway's `vnp_TxnRef` or `orderId`. */
  id: string;
  order_id: string;
  gateway: GatewayName;
  amount: number;
  state: AttemptState;
  created_at: number;
  /** When it was created, in real time. The gateway was told this time, and the sandbox's clock does not move it. */
  opened_at: number;
  expires_at: number;
  settled_at: number | null;
  /** How often the gateway was asked about it, and when it will be asked next, if ever. */
  tries: number;
  due_at: number | null;
  /** The last thing that the gateway said of it, and when it last answered a query. */
  last_status: AttemptStatus | null;
  asked_at: number | null;
  /**
   * The gateway has said that money was taken, but holds it as `suspicious`, or no query has confirmed its notice yet.
   */
  doubt: 'suspicious' | 'reported_paid' | null;
  /** From then on it stands in the staff's queue. A final answer clears it. */
  review_at: number | null;
}

/** What a gateway said about a payment, by itself or in answer to our query. */
export interface Notice {
  order_id: string;
  attempt_id: string | null;
  /** The plain signed webhook can be neither asked nor refunded. */
  gateway: GatewayName | 'webhook';
  source: 'notice' | 'query' | 'staff';
  transaction_id: string;
  amount: number;
}

/** Money that a gateway or a courier took. Those in REVIEW wait for staff. */
export interface Charge {
  /** It is not a foreign key, since the plain webhook can bring money for an order that we do not know. */
  order_id: string;
  transaction_id: string;
  gateway: Notice['gateway'] | 'cash';
  attempt_id: string | null;
  amount: number;
  outcome: Verdict;
  state: ChargeState;
  received_at: number;
  delivered_at: number | null;
}

/** `sent` is stored before the call leaves, so that whoever finds it after a crash knows that it may have arrived. */
export type RefundState = 'due' | 'sent' | 'done' | 'refused';

/**
 * What a gateway says of a refund. It has `refused` our call, or has `rejected` a refund that it had taken on.
 * `try_later`: this one came to nothing, and another may succeed. `none`: it has heard of none.
 */
export type RefundStatus = 'done' | 'refused' | 'rejected' | 'try_later' | 'under_way' | 'none' | 'unknown';

/** Returns a charge or a part of it. Only one is under way at a time, and after a `refused` one staff can order another. */
export interface Refund {
  /** Also its `orderId` at MoMo. */
  id: string;
  order_id: string;
  transaction_id: string;
  /** Staff make an `elsewhere` or a `cash` refund themselves, and record it. */
  gateway: GatewayName | 'elsewhere' | 'cash';
  amount: number;
  state: RefundState;
  /** The verdict on its charge, or what staff wrote. */
  reason: string;
  /** The staff account that ordered it. It is null for the server's own. */
  ordered_by: string | null;
  created_at: number;
  settled_at: number | null;
  tries: number;
  /** It is null once the refund has ended. */
  due_at: number | null;
  /** The last thing that its gateway said of it, or `stopped` where staff ended it without the gateway's answer. */
  last_status?: RefundStatus | 'stopped' | null;
  /** How often the gateway has told us to try later. MoMo needs a new reference each time. */
  resends?: number;
}

export interface OrderTables {
  orders: OrderTable;
  order_lines: OrderLine & { order_id: string; position: number };
  attempts: Attempt;
  /** A device has given the order to its host app. `key` names that device's copy of the order. An attempt ends them all. */
  hand_overs: {
    order_id: string;
    key: string;
    turn: string;
    state: 'at_host' | 'called_off';
    handed_at: number;
  };
  /** Only those that changed something are kept. */
  notices: Notice & {
    id: Generated<number>;
    outcome: Verdict | 'failed' | 'unconfirmed';
    received_at: number;
  };
  charges: Charge;
  refunds: Refund;
  /** What a refund counts against. One that returns a whole charge at once has none. */
  refund_lines: Portion & { order_id: string; refund_id: string };
  /** One for each delivered order that asked for an invoice, and then its adjustments. Whom it is made out to stands on the order. */
  invoices: {
    id: Generated<number>;
    order_code: string;
    customer_id: string;
    kind: 'invoice' | 'adjustment';
    amount: number;
    /** The `Portion[]` by which an adjustment reduces its invoice, as JSON. Null is the whole order. */
    portions: string | null;
    /** A `void` one was taken back before it was issued. */
    state: 'requested' | 'issued' | 'void';
    number: string | null;
    requested_at: number;
  };
}
