import { readNumber } from '../../src/contract/fields';
import type { GatewayName } from '../../src/contract/gateways';
import { LEGACY_FAILURE } from '../../src/contract/payment';
import type { GatewayRequest } from '../../src/contract/sandbox';
import type { BankChoice } from '../../src/contract/stand-ins';
import { asFields, asText, type Request } from './protocol';

export interface Bill {
  /** Absent for what is not an order of the sandbox, such as a monthly bill. */
  orderId?: string;
  transId: string;
  lines: { title: string; amount: number }[];
  total: number;
  /** The subscription for which the payload offers auto-pay, and whether it has that already. */
  autoPay?: { phone: string; on: boolean };
}

/** The gateway that a payment goes through, and what goes wrong there. */
export type Through = { gateway: GatewayName; charge?: 'twice' } & Pick<BankChoice, 'notice' | 'refund'>;

/** What the bank does and what the app tells the page are separate, and either may not happen. */
export interface PaymentEnding {
  bank?: Omit<GatewayRequest, 'orderId'>;
  /** Without it, the bank's word comes by the plain webhook. */
  through?: Through;
  report?: 'success' | 'fail' | 'cancel';
}

export const LATE_MS = 10_000;

export const ENDINGS = {
  pay: { bank: { outcome: 'SUCCESS' }, report: 'success' },
  fail: { bank: { outcome: 'FAIL' }, report: 'fail' },
  cancel: { report: 'cancel' },
  late: { bank: { outcome: 'SUCCESS', delayMs: LATE_MS }, report: 'success' },
  leave: {},
  payAndLeave: { bank: { outcome: 'SUCCESS' } },
} satisfies Record<string, PaymentEnding>;

const SAMPLE_MONTHLY_BILL = 220_000;

export function readBill({ message, params }: Request): Bill {
  if (message.type === 'current_payment') {
    const contractNo = asText(params.contractNo);
    const lines = [{ title: `Cước hợp đồng ${contractNo}`, amount: SAMPLE_MONTHLY_BILL }];
    return { transId: contractNo, lines, total: SAMPLE_MONTHLY_BILL };
  }
  const data = asFields(params.data);
  const items: unknown[] = Array.isArray(data.items) ? data.items : [];
  const transId = asText(data.trans_id);
  const lines = items
    .map(asFields)
    .map((item) => ({ title: asText(item.title), amount: readNumber(item.amount) ?? 0 }));
  // Both payloads name the discount, with opposite signs.
  const discount = Math.abs(readNumber(data.voucher_discount ?? data.promo_value) ?? 0);
  const offer = asFields(data.auto_pay);
  const phone = asText(asFields(offer.data).phone);
  return {
    ...(phone && { autoPay: { phone, on: Boolean(offer.auto_fill) } }),
    orderId: 'paymentType' in data ? undefined : asText(data.order_id) || transId,
    transId,
    lines: discount ? [...lines, { title: 'Giảm giá', amount: -discount }] : lines,
    total: readNumber(data.total_payment ?? data.total_amount) ?? 0,
  };
}

/** The legacy `payment` message knows no `status_type`, and cannot tell a failure from a cancellation. */
export function paymentResult(
  { message }: Request,
  bill: Bill,
  report: NonNullable<PaymentEnding['report']>,
) {
  const order_id = bill.orderId ?? bill.transId;
  if (message.type !== 'payment') return { status_type: report, trans_id: bill.transId, order_id };
  return { trans_id: report === 'success' ? bill.transId : LEGACY_FAILURE, order_id };
}
