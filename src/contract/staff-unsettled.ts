// The staff console's queue of attempts and refunds for which a gateway has given no final answer.
import { boolean, enums, integer, nullable, size, string, type, type Infer } from 'superstruct';
import { defineCall } from './call';
import { GATEWAYS } from './gateways';
import { PageRequest, pageShape } from './page';
import { Done, STAFF_API, typed } from './staff';
import { LONGEST_REASON } from './staff-orders';

const kind = enums(['attempt', 'refund']);
const reason = size(string(), 0, LONGEST_REASON);

export const Unsettled = type({
  kind,
  id: string(),
  order_code: string(),
  gateway: enums(GATEWAYS),
  /** What the gateway's portal knows the payment by. The transaction is empty where the gateway has named none. */
  reference: string(),
  transaction_id: string(),
  amount: integer(),
  /**
   * The gateway holds the payment as `suspicious`, has `reported_paid` in a notice that no query bears out, says that it
   * is still `under_way`, gives `no_answer`, or has `not_taken` the refund.
   */
  reason: enums(['suspicious', 'reported_paid', 'under_way', 'no_answer', 'not_taken']),
  created_at: integer(),
});
export type Unsettled = Infer<typeof Unsettled>;

export const listUnsettled = defineCall({
  purpose:
    'list attempts and refunds that have no final answer after two days, or that need a person at the gateway',
  path: `${STAFF_API}/unsettled`,
  caller: 'support',
  request: PageRequest,
  answer: pageShape(Unsettled),
});

export const askAgain = defineCall({
  purpose: 'have the gateway asked about an attempt or a refund as soon as it will answer',
  path: `${STAFF_API}/ask-again`,
  caller: 'support',
  writes: true,
  request: type({ kind, id: typed }),
  answer: Done,
});

export const settleAttempt = defineCall({
  purpose:
    'record what the gateway’s portal shows of an attempt: the transaction that paid it, or null for none',
  path: `${STAFF_API}/settle-attempt`,
  caller: 'finance',
  writes: true,
  request: type({ id: typed, transaction_id: nullable(typed), reason }),
  answer: Done,
});

export const settleRefund = defineCall({
  purpose: 'record that a refund’s money has gone back, or stop the refund and put its money in review',
  path: `${STAFF_API}/settle-refund`,
  caller: 'finance',
  writes: true,
  request: type({ id: typed, returned: boolean(), reason }),
  answer: Done,
});
