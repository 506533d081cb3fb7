import { PaymentResult, type PaymentV1, type PaymentV2 } from '../payment';
import { ask, LIMITS } from './message';

export const askPayment = <Params>(type: string) =>
  ask<Params>(type)(PaymentResult, 'resultPayment', LIMITS.person);

export const payment = askPayment<{ data: PaymentV1 }>('payment');
export const paymentV2 = askPayment<{ data: PaymentV2 }>('paymentV2');
