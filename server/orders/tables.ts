import type { Generated, Selectable } from 'kysely';
import type { GatewayName } from '../../src/contract/gateways';
import type { AttemptState, RefundState } from './gateway-rules';
import type { ChargeState, Order, StoredState, Verdict } from './order-rules';

/** How money came. The plain signed webhook can be neither asked nor refunded. */
type Channel = GatewayName | 'webhook';

/** An order, as far as money goes. What it buys is in its seller's table. */
interface PaymentTable {
  /** The `order_id_payment`, and the `trans_id` and `order_id` of the host's payload. */
  id: string;
  customer_id: string;
  /** Names the settlement that delivers the order. */
  kind: string;
  /** The subscription or cart that has one open order at a time: `phone 09…` or `cart …`. It names a lock too. */
  subject: string | null;
  terms: Generated<string>;
  amount: number;
  state: Generated<StoredState>;
  closed: Order['closed'];
  /** Of the charges that are not its own, such as a second payment, the one that is least settled. */
  extra_state: ChargeState | null;
  /** All that version 0.1.0 knows of `state`: SUCCESS is any order whose money came. */
  status: 'PENDING' | 'SUCCESS' | 'FAIL';
  created_at: number;
  /** When its money came, or it was declined. */
  settled_at: number | null;
}

/** One visit to a gateway. */
export interface Attempt {
  /** The gateway's `vnp_TxnRef` or `orderId`. */
  id: string;
  payment_id: string;
  gateway: GatewayName;
  amount: number;
  state: AttemptState;
  created_at: number;
  /** The same by the real time, which the gateway was told and the sandbox's clock does not move. */
  opened_at: number;
  expires_at: number;
  settled_at: number | null;
  /** How often the gateway was asked about it, and when it is next, if ever. */
  tries: number;
  due_at: number | null;
}

/** What a gateway said that changed something. */
interface NoticeTable {
  id: Generated<number>;
  payment_id: string;
  attempt_id: string | null;
  gateway: Channel;
  /** `query` is the answer to our own question. */
  source: 'notice' | 'query';
  transaction_id: string;
  amount: number;
  outcome: Verdict | 'failed';
  received_at: number;
}

/** A charge: money that a gateway says it took. Those in REVIEW are staff's queue. */
interface ReceiptTable {
  payment_id: string;
  transaction_id: string;
  gateway: Generated<Channel>;
  attempt_id: string | null;
  amount: number;
  /** The verdict when it came. `state` is where it stands now. */
  outcome: Verdict;
  state: Generated<ChargeState>;
  received_at: number;
  delivered_at: number | null;
}

/** Returns one whole charge. After a `refused` one, staff can order another. */
export interface Refund {
  /** Also its `orderId` at MoMo. */
  id: string;
  payment_id: string;
  transaction_id: string;
  /** `elsewhere` is one that staff made outside, and recorded. */
  gateway: GatewayName | 'elsewhere';
  amount: number;
  state: RefundState;
  /** The verdict on its charge, or what staff wrote. */
  reason: string;
  /** The staff account that ordered it. Null for the server's own. */
  ordered_by: string | null;
  created_at: number;
  settled_at: number | null;
  tries: number;
  /** Null once it has ended. */
  due_at: number | null;
}

export type Payment = Selectable<PaymentTable>;
export type Receipt = Selectable<ReceiptTable>;

declare module '../platform/database/tables' {
  interface Tables {
    payments: PaymentTable;
    attempts: Attempt;
    notices: NoticeTable;
    receipts: ReceiptTable;
    refunds: Refund;
  }
}
