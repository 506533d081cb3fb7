// The sandbox's stand-ins for the two gateways, at the gateways' own paths. They never exist in production.
import { boolean, enums, optional, pattern, string, type, unknown, type Infer } from 'superstruct';
import { defineCall } from './call';
import { GATEWAYS } from './gateways';

/** The form on a stand-in's page: what the customer and the bank do, and what goes wrong. */
export const BankChoice = type({
  /** `suspicious` is VNPay's 07. MoMo has no such answer, and leaves the payment under way. */
  outcome: enums(['pay', 'decline', 'cancel', 'suspicious']),
  /** The bank answers this much later. */
  delayMs: optional(pattern(string(), /^\d{1,6}$/)),
  notice: optional(enums(['lost'])),
  /**
   * A refund is refused, is done after an hour, stays under way for good, or is rejected after an hour. Or the first one
   * is made but answered with a timeout, or is turned away with "try later".
   */
  refund: optional(enums(['fails', 'slow', 'stuck', 'rejected', 'timeout', 'busy'])),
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

export const setGateway = defineCall({
  purpose:
    'take a stand-in’s API down, lift its limit on queries, or decide a suspicious payment as in its portal',
  path: '/sandbox/gateway',
  caller: 'anyone',
  sandbox: true,
  bare: true,
  writes: true,
  request: type({
    gateway: enums(GATEWAYS),
    /** Its API answers HTTP 503. Its page still takes payments. */
    down: optional(boolean()),
    /** VNPay answers every query, where it would answer 94 for five minutes after each. */
    unrationed: optional(boolean()),
    decide: optional(type({ reference: string(), outcome: enums(['pay', 'decline']) })),
  }),
  answer: type({}),
});

export const momoPage = defineCall({ ...page, purpose: 'see MoMo’s payment page', path: MOMO_PAGE });
export const payAtMomo = defineCall({ ...form, purpose: 'pay on MoMo’s page', path: MOMO_PAGE });
export const momoApi = defineCall({
  ...standIn,
  purpose: '`create`, `query` or `refund` a payment at MoMo',
  path: '/v2/gateway/api/:call',
  writes: true,
});
