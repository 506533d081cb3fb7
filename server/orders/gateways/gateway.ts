import { timingSafeEqual } from 'node:crypto';
import type { Attempt, AttemptStatus, Refund, RefundStatus } from '../../platform/database/schema/orders';

/** MoMo's documentation asks callers to wait at least this long. */
export const CALL_LIMIT_MS = 30_000;

/** What a gateway says of an attempt. Where it is `paid`, it names the transaction and the amount in đồng. */
export interface Report {
  status: AttemptStatus;
  transaction_id?: string;
  amount?: number;
  /** The gateway knows of a refund of this payment, whether or not it went through. */
  hasRefund?: boolean;
}

/** What a notice says. */
export interface SignedReport extends Report {
  attemptId: string;
  amount: number;
  /** From the description that we gave the payment. */
  orderCode?: string;
  /** In real time, which the sandbox's clock does not move. */
  paidAt?: number;
}

/** What a gateway is told besides the attempt. */
export interface Visit {
  orderCode: string;
  /** Where the customer's browser goes afterwards, and where the notice goes. */
  returnUrl: string;
  noticeUrl: string;
  customerAddress: string;
}

export type Acknowledgement = 'taken' | 'repeated' | 'unknown attempt' | 'wrong amount' | 'forged' | 'fault';

/** A call throws where the gateway gives no answer that can be believed. */
export interface Gateway {
  /** Gives the address of the gateway's page, and that of its app where it has one. */
  start(attempt: Attempt, visit: Visit): Promise<{ pay_url: string; deeplink?: string }>;
  /** Reads a notice's query or body. Undefined where it is not this gateway's, for this merchant. */
  readNotice(text: string): SignedReport | undefined;
  acknowledge(how: Acknowledgement): Response;
  query(attempt: Attempt): Promise<Report>;
  /** `attempt.amount` is what was paid, of which a refund may return a part. */
  refund(refund: Refund, attempt: Attempt): Promise<RefundStatus>;
  /** `others` are our other refunds of the same payment. */
  findRefund(refund: Refund, attempt: Attempt, others: Refund[]): Promise<RefundStatus>;
}

/** Posts JSON to a path of the gateway's, and gives the JSON that comes back. */
export type Post = (path: string, body: object) => Promise<unknown>;

/** Both gateways write their signatures in hexadecimal, in either letter case. */
export function isSameSignature(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given.toLowerCase()), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
