import { signal } from '@preact/signals';
import { TIMINGS, wait } from '../config/timings';
import type { OrderStatus } from '../contract/payment';
import { isFailure } from '../http/failure';
import type { Ledger, OpenOrder } from './ledger';
import { phaseWhilePending, verdictOf, type Verdict } from './rules';

type PaymentState<Summary> =
  | { phase: 'idle' | 'placing' }
  | {
      /** `polling` and `waiting` both show "processing"; only the first checks by itself. */
      phase: 'paying' | 'checking' | 'polling' | 'waiting' | 'failed' | 'unreachable';
      order: OpenOrder<Summary>;
    }
  | { phase: 'paid'; order: OpenOrder<Summary>; status: OrderStatus };

export interface TrackerOptions<Summary> {
  /** Asks the server how an order stands. */
  check: (orderId: string) => Promise<OrderStatus>;
  /** Runs once the server says SUCCESS, and again if the page reloads before the customer has seen that. */
  onPaid?: (summary: Summary) => void;
}

/** Holds the payment's state, and follows an order on the server. Only `settle` can reach the `paid` phase. */
export function createTracker<Summary>(ledger: Ledger<Summary>, { check, onPaid }: TrackerOptions<Summary>) {
  const state = signal<PaymentState<Summary>>({ phase: 'idle' });
  const settled = signal(0);
  let turn = 0;

  /** Changes the state. The returned function says whether it still stands, for whoever waits on its behalf. */
  function enter(next: PaymentState<Summary>): () => boolean {
    const mine = ++turn;
    state.value = next;
    return () => mine === turn;
  }

  /** A refusal to say proves nothing, so it reads as pending. A fault is thrown. */
  const ask = (order: OpenOrder<Summary>): Promise<OrderStatus> =>
    check(order.id).catch((error: unknown) => {
      if (isFailure(error, 'refused')) return { payment_status: 'PENDING', orderCode: '', email: '' };
      throw error;
    });

  /** Acts on the server's word. A failure is shown only if the customer has reason to think that they paid. */
  function settle(asked: OpenOrder<Summary>, status: OrderStatus): Verdict {
    const order = ledger.latest(asked);
    const verdict = verdictOf(status.payment_status);
    if (verdict !== 'pending') settled.value++;
    if (verdict === 'paid') {
      // What the server would say to an abandoned order has changed, so it has to be asked again.
      ledger.retireUnpaid();
      enter({ phase: 'paid', order, status });
      onPaid?.(order.summary);
    } else if (verdict === 'failed') {
      if (order.stage === 'reported') enter({ phase: 'failed', order });
      else ledger.save({ ...order, stage: 'closed' });
    }
    return verdict;
  }

  /** Asks once, and acts on the answer if the asker's state still stands. */
  async function lookUp(order: OpenOrder<Summary>, stands: () => boolean) {
    const status = await ask(order);
    if (stands()) settle(order, status);
  }

  /** Checks until the order settles or the minute is over. `checks` counts the PENDING answers so far. */
  async function follow(order: OpenOrder<Summary>, checks = 0) {
    let stands = enter({ phase: checks < 2 ? 'checking' : 'polling', order });
    for (;;) {
      const status = await ask(order).catch(() => undefined);
      if (!stands()) return;
      // Once "processing" shows, one lost answer is no reason to alarm the customer.
      if (!status && checks === 0) return void enter({ phase: 'unreachable', order });
      if (status && settle(order, status) !== 'pending') {
        if (stands()) enter({ phase: 'failed', order });
        return;
      }
      const phase = phaseWhilePending(++checks);
      stands = enter({ phase, order });
      if (phase === 'waiting') return;
      await wait(TIMINGS.pendingRetry);
      if (!stands()) return;
    }
  }

  return {
    state,
    settled,
    shownOrder: () => ('order' in state.value ? state.value.order : undefined),
    enter,
    idle: () => void enter({ phase: 'idle' }),
    lookUp,
    follow,
  };
}

export type Tracker<Summary> = ReturnType<typeof createTracker<Summary>>;
