// What payment gateways send to the server. No page makes these calls.
import { enums, integer, min, size, string, type, type Infer } from 'superstruct';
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
