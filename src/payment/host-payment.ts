import { receive } from '../bridge/inbox';
import { isAnswerTo, send } from '../bridge/send';
import { appHas } from '../config/app-abilities';
import { TIMINGS } from '../config/timings';
import { payment, paymentV2 } from '../contract/bridge/handovers';
import { readAs } from '../contract/json';
import { PaymentResult, type PaymentV1, type PaymentV2 } from '../contract/payment';
import { appVersion } from '../session/store';
import { trackHandover } from '../telemetry/track';
import { hostSaysPaid } from './rules';

/** The `new_payment` of an order's request. */
export const usesNewPayment = () => appHas('newPayment', appVersion.value);

export interface HostWord {
  /** '' when the host did not say which order it means. */
  orderId: string;
  paid: boolean;
}

/** A `status_type` alone decides, even in an envelope marked as failed. */
const wordOf = (result: PaymentResult | undefined, failed: boolean): HostWord =>
  result
    ? { orderId: result.order_id, paid: (!failed || result.status_type !== '') && hostSaysPaid(result) }
    : { orderId: '', paid: false };

let cancelPrevious = () => {};

/** Opens the native payment with an order's `detail`, untouched. Undefined when the host says nothing. */
export async function payThroughHost(detail: unknown): Promise<HostWord | undefined> {
  cancelPrevious();
  trackHandover('payment');
  const call = usesNewPayment()
    ? send(paymentV2, { data: detail as PaymentV2 })
    : send(payment, { data: detail as PaymentV1 });
  cancelPrevious = call.cancel;
  const outcome = await call;
  return outcome.ok || outcome.code === 'HOST_FAILED' ? wordOf(outcome.value, !outcome.ok) : undefined;
}

/** Hears every payment result, also one that is late, repeated, or meant for the page before a reload. */
export function onPaymentResult(listener: (word: HostWord) => void) {
  receive((incoming) => {
    if (isAnswerTo(payment, incoming) || isAnswerTo(paymentV2, incoming)) {
      listener(wordOf(readAs(PaymentResult, incoming.payload), incoming.failed));
    }
    return false;
  });
}

/** Calls back when the page has been in front again for long enough that a result would have come. */
export function onReturnToPage(listener: () => void) {
  let timer = 0;
  document.addEventListener('visibilitychange', () => {
    clearTimeout(timer);
    if (!document.hidden) timer = window.setTimeout(listener, TIMINGS.paymentReturn);
  });
}
