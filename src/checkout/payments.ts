// The lazy chunk that takes payments. No form needs it to be painted, so it is fetched just after.
import { TIMINGS } from '../config/timings';
import { createRunner, type Seller } from '../payment/runner';
import { showToast } from '../ui/toast';
import { createHandOvers } from './hand-overs';
import { askCustomer } from './questions';

export { inspectSale } from './inspect-sale';
export { PaymentSheets } from './payment-sheets';
export { SubscriptionSuccess } from './subscription-success';

const sayCalledOff = () =>
  showToast('Thanh toán chưa hoàn tất. Quý khách có thể thử lại.', TIMINGS.paymentToast);

export const startRunner = <Summary>(seller: Seller<Summary>) =>
  createRunner(seller, { ask: askCustomer, sayCalledOff }, createHandOvers());
