// Reads the host's payment results and the server's statuses.
import { ORDER_STATES, type OrderState } from '../contract/order-state';
import { LEGACY_FAILURE, type PaymentResult } from '../contract/payment';
import { awaitsResult, hasNoResult, isUnsettled, type OpenOrder } from './open-order';

export const hostSaysPaid = ({ status_type, trans_id }: PaymentResult) =>
  status_type ? status_type.toLowerCase() === 'success' : trans_id !== '' && trans_id !== LEGACY_FAILURE;

/** An API without `state` says only PENDING, for an order that is untouched and for one that is being paid. */
export type Verdict = OrderState | 'PENDING' | 'UNKNOWN';

const BY_STATUS = new Map<string, Verdict>([
  ['SUCCESS', 'PAID'],
  ['PENDING', 'PENDING'],
  ['FAIL', 'FAILED'],
]);

/** An order counts as paid only if its status is SUCCESS. A status that we do not know never counts as a failure. */
export function verdictOf(paymentStatus: string, state = ''): Verdict {
  const named = ORDER_STATES.find((name) => name === state.toUpperCase());
  const plain = BY_STATUS.get(paymentStatus.toUpperCase()) ?? 'UNKNOWN';
  return !named ? plain : named === 'PAID' && plain !== 'PAID' ? 'UNKNOWN' : named;
}

export const hasMoney = (verdict: Verdict) => /^(PAID|REVIEW|REFUND)/.test(verdict);

/** Adds to the server's status what only this device knows: what its host said of the payment. */
export function withMemory(verdict: Verdict, order: OpenOrder | undefined, now: number): Verdict {
  if (!order || !isUnsettled(order) || hasMoney(verdict) || verdict === 'FAILED') return verdict;
  if (awaitsResult(order, now)) return 'PROCESSING';
  return verdict === 'PENDING' && !hasNoResult(order) ? 'OPEN' : verdict;
}
