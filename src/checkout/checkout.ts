import { TIMINGS } from '../config/timings';
import { watchScreen } from '../lifecycle/current-screen';
import { createRunner, type Seller } from '../payment/runner';
import type { Question } from '../payment/state';
import { loadChunk } from '../shell/chunks';
import { showToast } from '../ui/toast';

/** Few payments need a question. If it cannot be fetched, the tap fails and no payment opens. */
async function ask(question: Question) {
  const isCurrent = watchScreen();
  const { askCustomer } = await loadChunk('questions', () => import('./questions'));
  return isCurrent() ? askCustomer(question) : undefined;
}

const sayCalledOff = () =>
  showToast('Thanh toán chưa hoàn tất. Quý khách có thể thử lại.', TIMINGS.paymentToast);

/** Takes an order from the tap on Confirm to the server's verdict, so that nobody pays twice. Make one for each scope. */
export const createCheckout = <Summary>(seller: Seller<Summary>) =>
  createRunner(seller, { ask, sayCalledOff });

export type Checkout<Summary> = ReturnType<typeof createCheckout<Summary>>;
