// The messages that open the app's payment screen for an order.
import { define, type } from 'superstruct';
import { isRecord } from '../json';
import { PaymentResult, type PaymentV1, type PaymentV2 } from '../payment';
import { defineMessage, LIMITS } from './message';

/** The server's payload, which goes to the host untouched. */
export const carrying = <Payload>(name: string) => type({ data: define<Payload>(name, isRecord) });

export const paymentReply = {
  shape: PaymentResult,
  callback: 'resultPayment',
  limit: LIMITS.person,
} as const;

export const paymentV2 = defineMessage({
  type: 'paymentV2',
  aliases: ['paymentEcommerceV2'],
  purpose: 'takes a payment',
  params: carrying<PaymentV2>('PaymentV2'),
  reply: paymentReply,
});

export const payment = defineMessage({
  type: 'payment',
  purpose: 'takes a payment, in an older app',
  params: carrying<PaymentV1>('PaymentV1'),
  reply: paymentReply,
});
