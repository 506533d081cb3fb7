// The sandbox's stand-ins for the two gateways, at the gateways' own paths. They never exist in production.
import { enums, optional, pattern, string, type, unknown, type Infer } from 'superstruct';
import { defineCall } from './call';

/** The form on a stand-in's page: what the customer and the bank do, and what goes wrong. */
export const BankChoice = type({
  outcome: enums(['pay', 'decline', 'cancel']),
  /** The bank answers this much later. */
  delayMs: optional(pattern(string(), /^\d{1,6}$/)),
  notice: optional(enums(['lost'])),
  refund: optional(enums(['fails'])),
});
export type BankChoice = Infer<typeof BankChoice>;

const standIn = {
  caller: 'anyone',
  sandbox: true,
  bare: true,
  request: type({}),
  answer: unknown(),
} as const;
const page = { ...standIn, method: 'GET', file: 'text/html' } as const;
const form = { ...standIn, writes: true, form: true, request: BankChoice } as const;

const VNPAY_PAGE = '/paymentv2/vpcpay.html';
const MOMO_PAGE = '/v2/gateway/pay';

export const vnpayPage = defineCall({ ...page, purpose: 'see VNPay’s payment page', path: VNPAY_PAGE });
export const payAtVnpay = defineCall({ ...form, purpose: 'pay on VNPay’s page', path: VNPAY_PAGE });
export const vnpayApi = defineCall({
  ...standIn,
  purpose: 'query or refund a payment at VNPay',
  path: '/merchant_webapi/api/transaction',
  writes: true,
});

export const momoPage = defineCall({ ...page, purpose: 'see MoMo’s payment page', path: MOMO_PAGE });
export const payAtMomo = defineCall({ ...form, purpose: 'pay on MoMo’s page', path: MOMO_PAGE });
export const momoApi = defineCall({
  ...standIn,
  purpose: '`create`, `query` or `refund` a payment at MoMo',
  path: '/v2/gateway/api/:call',
  writes: true,
});
