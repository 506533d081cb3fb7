import { receive } from '../bridge/inbox';
import { isAnswerTo, send } from '../bridge/send';
import { TIMINGS } from '../config/timings';
import { payment, paymentV2 } from '../contract/bridge/handovers';
import { readAs } from '../contract/json';
import { PaymentResult, type PaymentV1, type PaymentV2 } from '../contract/payment';
import { trackHandover } from '../telemetry/track';
import { usesNewPayment } from './payload';
import type { HostCall, HostEvent } from './state';
import { hostSaysPaid } from './verdict';

/** The host has one payment screen, whichever area opens it. */
let latest: { call: HostCall; cancel?: () => void } = { call: 'none' };

/** A `status_type` alone decides, even in an envelope marked as failed. */
const resultEvent = (result: PaymentResult | undefined, failed: boolean, key?: string): HostEvent => ({
  type: 'host-result',
  paid: result !== undefined && (!failed || result.status_type !== '') && hostSaysPaid(result),
  orderId: result?.order_id ?? '',
  key,
  call: latest.call,
});

/** Opens the native payment with an order's `detail`, untouched. */
export async function payThroughHost(key: string, detail: unknown, report: (event: HostEvent) => void) {
  latest.cancel?.();
  trackHandover('payment');
  const mine: typeof latest = (latest = { call: 'pending' });
  const sent = usesNewPayment()
    ? send(paymentV2, { data: detail as PaymentV2 })
    : send(payment, { data: detail as PaymentV1 });
  mine.cancel = sent.cancel;
  const outcome = await sent;
  mine.call = 'over';
  if (outcome.ok || outcome.code === 'HOST_FAILED') report(resultEvent(outcome.value, !outcome.ok, key));
  else if (outcome.code !== 'CANCELLED') report({ type: 'returned' });
}

/** Reports every payment result, also a late or repeated one, and each return to the page that brings none. */
export function listenToHost(report: (event: HostEvent) => void) {
  receive((incoming) => {
    if (isAnswerTo(payment, incoming) || isAnswerTo(paymentV2, incoming))
      report(resultEvent(readAs(PaymentResult, incoming.payload), incoming.failed));
    return false;
  });
  let timer = 0;
  document.addEventListener('visibilitychange', () => {
    clearTimeout(timer);
    if (!document.hidden)
      timer = window.setTimeout(() => report({ type: 'returned' }), TIMINGS.paymentReturn);
  });
}
