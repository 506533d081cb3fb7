import { timingSafeEqual } from 'node:crypto';
import type { AttemptStatus, RefundStatus } from '../gateway-rules';
import type { Attempt, Refund } from '../../platform/database/schema/orders';

/** MoMo asks for at least this long. */
export const CALL_LIMIT_MS = 30_000;

/** What a gateway says of an attempt. Where it is `paid`, it names the transaction and the amount in đồng. */
export interface Report {
  status: AttemptStatus;
  transaction_id?: string;
  amount?: number;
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
  readNotice(text: string): (Report & { attemptId: string }) | undefined;
  acknowledge(how: Acknowledgement): Response;
  query(attempt: Attempt): Promise<Report>;
  refund(refund: Refund, attempt: Attempt): Promise<RefundStatus>;
  findRefund(refund: Refund, attempt: Attempt): Promise<RefundStatus>;
}

/** Posts JSON to a path of the gateway's, and gives the JSON that comes back. */
export type Post = (path: string, body: object) => Promise<unknown>;

/** Both gateways write their signatures in hexadecimal, in either letter case. */
export function isSameSignature(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given.toLowerCase()), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
