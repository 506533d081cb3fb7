// Fetched only on a phone that has stored an order, which keeps the ledger out of the shell.
import { hasUnsettledPayment } from '../payment/ledger';
import { userPhone } from '../session/store';

export const isPaymentUnsettled = () => hasUnsettledPayment(userPhone.peek());
