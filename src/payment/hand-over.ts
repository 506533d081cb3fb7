import { TIMINGS } from '../config/timings';
import { showToast } from '../ui/toast';
import { onPaymentResult, onReturnToPage, payThroughHost, type HostWord } from './host-payment';
import type { Ledger, OpenOrder } from './ledger';
import { readPayload } from './payload';
import { isUnanswered, stageAfterResult } from './rules';
import type { Tracker } from './tracker';

export const sayNotPaid = () =>
  showToast('Thanh toán chưa hoàn tất. Quý khách có thể thử lại.', TIMINGS.paymentToast);

/** The ledger of the checkout that last opened the host's payment on this page. */
let lastLedger: unknown;

/** Gives orders to the host's payment, and acts on what the host says of them, or on its silence. */
export function createHandOver<Summary>(ledger: Ledger<Summary>, tracker: Tracker<Summary>) {
  const { state, shownOrder, enter, idle, lookUp, follow } = tracker;

  /** The order that a result is about. A V1 payload has no `order_id`, so there the host may be the first to name it. */
  function orderNamed(id: string): OpenOrder<Summary> | undefined {
    const known = ledger.orders().find((order) => id && order.id === id);
    if (known || (lastLedger ?? ledger) !== ledger) return known;
    const awaited = ledger.unsettled().find(({ stage }) => stage === 'paying');
    if (!id) return awaited;
    return awaited && !readPayload(awaited.payload).named ? { ...awaited, id } : undefined;
  }

  function onHostWord({ orderId, paid }: HostWord) {
    const before = orderNamed(orderId);
    if (!before) return;
    const stage = stageAfterResult(before.stage, paid);
    if (stage === before.stage) return;
    const order = ledger.save({ ...before, stage });
    const { phase } = state.value;
    if (phase === 'paid' || phase === 'failed') return;
    const isShown = shownOrder()?.key === order.key;
    if (paid && (isShown || !shownOrder())) void follow(order);
    else if (!paid && isShown) {
      idle();
      sayNotPaid();
    }
  }

  /** The customer is back and the host has said nothing: only the server can tell. */
  async function onSilence() {
    const before = state.value;
    if (before.phase !== 'paying') return;
    const stands = enter({ phase: 'checking', order: before.order });
    await lookUp(before.order, stands).catch(() => undefined);
    if (stands()) idle();
  }

  function handOver(order: OpenOrder<Summary>) {
    lastLedger = ledger;
    const saved = ledger.save({ ...order, stage: 'paying', unanswered: isUnanswered(order) });
    const stands = enter({ phase: 'paying', order: saved });
    void payThroughHost(order.payload).then((word) => {
      if (word) onHostWord({ ...word, orderId: word.orderId || order.id });
      else if (stands()) void onSilence();
    });
  }

  onPaymentResult(onHostWord);
  onReturnToPage(() => void onSilence());
  return { handOver, onSilence };
}
