// The messages by which an area hands the customer over to a screen of the app's own.
import { define, string, type } from 'superstruct';
import { maybe, numeric, text } from '../fields';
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

export const VERIFIED = 20001;

export const verifyAccount = defineMessage({
  type: 'verifyAccount',
  purpose: 'checks who the customer is, and does the action; 20001 is success',
  params: type({ actionType: string(), contractNo: string() }),
  reply: {
    shape: type({ verify: maybe(numeric), message: text }),
    callback: 'resultOTP',
    limit: LIMITS.person,
  },
});

export const shareContent = defineMessage({
  type: 'shareContent',
  aliases: ['share'],
  purpose: 'opens the share sheet',
  params: type({ content: string() }),
});

export const HANDOVERS = [paymentV2, payment, verifyAccount, shareContent];
