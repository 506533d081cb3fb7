import { send } from 'telco-webview/kit';
import { host } from '../../src/bridge/protocol';
import { appHas } from '../../src/config/app-abilities';
import { TIMINGS, wait } from '../../src/config/timings';
import { payment, paymentV2 } from '../../src/contract/bridge/pay';
import { SAMPLE_ORDER, samplePaymentV1, samplePaymentV2 } from '../../src/contract/bridge/sample-payments';
import { hostSaysPaid } from '../../src/payment/verdict';
import { fail, pass, type Finding } from './findings';

/** Hands the app an order that nobody can pay, so the only true result is a cancellation or a failure. */
export async function checkPayment(): Promise<Finding> {
  const changes: Event[] = [];
  const note = (event: Event) => changes.push(event);
  document.addEventListener('visibilitychange', note);
  const isNew = appHas('newPayment', host.version);
  const outcome = await (isNew
    ? send(paymentV2, { data: samplePaymentV2 })
    : send(payment, { data: samplePaymentV1 }));
  // An app may answer before its screen has closed.
  if (document.hidden || !changes.length) await wait(TIMINGS.paymentReturn);
  document.removeEventListener('visibilitychange', note);

  const name = (isNew ? paymentV2 : payment).type;
  const result = outcome.value;
  if (!result) return fail('no payment result', `No result came for ${name}.`);
  if ((outcome.ok || result.status_type) && hostSaysPaid(result))
    return fail('false success', 'The app says that an order which does not exist was paid.');
  if (result.order_id && result.order_id !== SAMPLE_ORDER)
    return fail('wrong order', 'The result names another order.');
  return changes.length
    ? pass(`${name} came back unpaid, and the page saw the return.`)
    : fail('return not seen', 'The page saw no visibilitychange, so it would not look for a lost result.');
}
