import { timingSafeEqual } from 'node:crypto';
import type { Finding, RefundFinding } from '../gateway-rules';
import type { Attempt, Refund } from '../tables';

/** MoMo asks for at least this long. */
export const CALL_LIMIT_MS = 30_000;

/** A gateway's word on an attempt. Where it is `paid`, it names the transaction and the amount in đồng. */
export interface Report {
  finding: Finding;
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
  /** Gives the address that the host app opens. */
  start(attempt: Attempt, visit: Visit): Promise<string>;
  /** Reads a notice's query or body. Undefined where it is not this gateway's, for this merchant. */
  readNotice(text: string): (Report & { attemptId: string }) | undefined;
  acknowledge(how: Acknowledgement): Response;
  query(attempt: Attempt): Promise<Report>;
  refund(refund: Refund, attempt: Attempt): Promise<RefundFinding>;
  findRefund(refund: Refund, attempt: Attempt): Promise<RefundFinding>;
}

/** Posts JSON to a path of the gateway's, and gives the JSON that comes back. */
export type Post = (path: string, body: object) => Promise<unknown>;

/** Both gateways write their signatures in hexadecimal, in either letter case. */
export function isSameSignature(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given.toLowerCase()), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
