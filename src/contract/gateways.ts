// What host apps and payment gateways send to the server about a payment. No page makes these calls.
import { enums, integer, min, optional, size, string, type, unknown, type Infer } from 'superstruct';
import { defineCall } from './call';

const Notice = type({
  order_id: size(string(), 1, 100),
  transaction_id: size(string(), 1, 100),
  status: enums(['SUCCESS', 'FAIL']),
  amount: min(integer(), 0),
});
export type Notice = Infer<typeof Notice>;

export const webhook = defineCall({
  purpose: 'report a payment’s result',
  path: '{billing}/v1/payments/webhook',
  caller: 'signed webhook',
  writes: true,
  request: Notice,
  answer: type({ outcome: string() }),
});

export const GATEWAYS = ['vnpay', 'momo'] as const;
export type GatewayName = (typeof GATEWAYS)[number];

/** A refusal's `detail` has the order's `state`, and a `reason`. */
export const startPayment = defineCall({
  purpose: 'start a payment at a gateway, and get the address to open',
  path: '{billing}/v1/payments/start',
  caller: 'app bearer',
  writes: true,
  optional: true,
  request: type({ order_id: size(string(), 1, 100), gateway: enums(GATEWAYS) }),
  /**
   * The host tries `deeplink`, which opens the gateway's app, and otherwise opens `pay_url`. A host that can see the
   * browser's address closes it at one that starts with `return_url`.
   */
  answer: type({ pay_url: string(), deeplink: optional(string()), return_url: optional(string()) }),
});

export const returnFromGateway = defineCall({
  purpose: 'land after a gateway’s page, on one that says nothing of the result',
  method: 'GET',
  path: '{billing}/v1/payments/return',
  caller: 'anyone',
  optional: true,
  file: 'text/html',
  request: type({ vnp_TxnRef: optional(string()), orderId: optional(string()) }),
  answer: unknown(),
});

export const vnpayNotice = defineCall({
  purpose: 'report a payment’s result as VNPay 2.1.0 does',
  method: 'GET',
  path: '{billing}/v1/payments/vnpay/ipn',
  caller: 'gateway',
  writes: true,
  optional: true,
  bare: true,
  request: type({ vnp_TxnRef: string(), vnp_ResponseCode: string(), vnp_SecureHash: string() }),
  answer: type({ RspCode: string(), Message: string() }),
});

export const momoNotice = defineCall({
  purpose: 'report a payment’s result as MoMo’s API v2 does, and be answered with HTTP 204',
  path: '{billing}/v1/payments/momo/ipn',
  caller: 'gateway',
  writes: true,
  optional: true,
  bare: true,
  request: type({ orderId: string(), resultCode: integer(), signature: string() }),
  answer: unknown(),
});

export const NOTICES = { vnpay: vnpayNotice, momo: momoNotice };
