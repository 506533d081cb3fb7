import { receive } from '../bridge/inbox';
import { isAnswerTo, send } from '../bridge/send';
import { TIMINGS } from '../config/timings';
import { payment, paymentV2 } from '../contract/bridge/pay';
import type { Message } from '../contract/bridge/message';
import { readAs } from '../contract/json';
import { PaymentResult } from '../contract/payment';
import { trackHandover } from '../telemetry/track';
import { usesNewPayment } from './payload';
import type { HostCall, HostEvent } from './state';
import { hostSaysPaid } from './verdict';

export type PaymentMessage = Message<{ data: unknown }, PaymentResult>;

/** The host has one payment screen for all areas, so this state is shared among them. */
let latest: { call: HostCall; cancel?: () => void } = { call: 'none' };

/** If the result has a `status_type`, that decides whether it was paid, even when the reply is marked as failed. */
const resultEvent = (result: PaymentResult | undefined, failed: boolean, key?: string): HostEvent => ({
  type: 'host-result',
  paid: result !== undefined && (!failed || result.status_type !== '') && hostSaysPaid(result),
  orderId: result?.order_id ?? '',
  key,
  call: latest.call,
});

/** Opens the native payment with an order's `detail`, untouched. */
export async function payThroughHost(
  key: string,
  detail: unknown,
  report: (event: HostEvent) => void,
  message: PaymentMessage = usesNewPayment() ? paymentV2 : payment,
) {
  latest.cancel?.();
  trackHandover('payment');
  const mine: typeof latest = (latest = { call: 'pending' });
  const sent = send(message, { data: detail });
  mine.cancel = sent.cancel;
  const outcome = await sent;
  mine.call = 'over';
  if (outcome.ok || outcome.code === 'HOST_FAILED') report(resultEvent(outcome.value, !outcome.ok, key));
  else if (outcome.code !== 'CANCELLED') report({ type: 'returned' });
}

/** Reports every payment result, also a late or repeated one, and each return to the page that brings none. */
export function listenToHost(report: (event: HostEvent) => void, message?: PaymentMessage) {
  const messages = message ? [message] : [payment, paymentV2];
  receive((incoming) => {
    if (messages.some((it) => isAnswerTo(it, incoming)))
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
