import { type } from 'superstruct';
import { text } from '../fields';
import type { NewBill, PaymentV1, PaymentV2 } from '../payment';
import { ask, LIMITS, tell } from './message';
import { askPayment } from './payment';

interface ContractRef {
  contractId: string;
  contractNo: string;
}
const ChosenContract = type({ contractId: text, contractNo: text });

export const paymentNewBill = askPayment<{ data: NewBill }>('paymentNewBill');
export const paymentWebView = askPayment<{ data: PaymentV1 | PaymentV2 | NewBill }>('paymentWebView');
export const paymentEcommerceV2 = askPayment<{ data: PaymentV2 }>('paymentEcommerceV2');
export const currentPayment = askPayment<ContractRef & { service_type: string }>('current_payment');
export const callContract = tell<ContractRef>('callContract');
export const callScreenListContract = ask('callScreenListContract')(
  ChosenContract,
  'resultDataBackToWebkit',
  LIMITS.person,
);
export const contract = ask('contract')(ChosenContract, 'resultDataBackToWebkit', LIMITS.person);
