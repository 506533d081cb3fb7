import { computed, type ReadonlySignal } from '@preact/signals';
import type { Shape } from '../contract/json';
import { createHandOver } from './hand-over';
import { ageOf, createLedger } from './ledger';
import { createPay } from './pay';
import { isUnanswered, mayBePaid } from './rules';
import { createTracker, type TrackerOptions } from './tracker';

interface Options<Summary> extends TrackerOptions<Summary> {
  /** Names this checkout's open orders in storage. */
  scope: string;
  /** What the success screen needs, even after a reload. */
  summary: Shape<Summary>;
}

/** Takes an order from the tap on Confirm to the server's verdict, so that nobody pays twice. Make one for each scope. */
export function createCheckout<Summary>(options: Options<Summary>) {
  const ledger = createLedger(options.scope, options.summary);
  const tracker = createTracker(ledger, options);
  const { state, shownOrder, enter, idle, lookUp, follow } = tracker;
  const { handOver, onSilence } = createHandOver(ledger, tracker);

  /** Looks up the orders that an earlier visit left open, and shows the first that the customer should know of. */
  async function review() {
    if (state.value.phase !== 'idle') return;
    const stands = enter({ phase: 'idle' });
    for (const order of ledger.unsettled()) {
      await lookUp(order, stands).catch(() => undefined);
      if (!stands()) return;
    }
    // Only now: an order that is still pending must not hide an older one that has been paid.
    const doubtful = ledger.unsettled().find((order) => mayBePaid(order.stage, ageOf(order)));
    if (doubtful) await follow(doubtful, 2);
  }

  let resumed = false;
  return {
    state: state as ReadonlySignal<typeof state.value>,
    /** Confirm takes no tap while this is true. */
    locked: computed(() => state.value.phase !== 'idle'),
    /** Changes whenever the server settles an order: a `useLoad` key for screens that show how orders stand. */
    settled: tracker.settled as ReadonlySignal<number>,

    pay: createPay(ledger, tracker, handOver),
    /** Call it after cancelling an order on the server, so that Confirm does not reopen that one. */
    retireUnpaid: ledger.retireUnpaid,
    /** Call it when the area opens. It acts once a page load. */
    resume: () => {
      if (!resumed) void review();
      resumed = true;
    },
    /** The customer asks how the payment stands. */
    checkNow: () => {
      const order = shownOrder();
      if (state.value.phase === 'paying') void onSilence();
      else if (order && state.value.phase !== 'paid')
        void follow(order, state.value.phase === 'waiting' ? 2 : 0);
    },
    /** The customer closes whatever the state shows. An unsettled order stays open. */
    dismiss: () => {
      const { phase } = state.value;
      const shown = shownOrder();
      if (phase === 'paying') return void onSilence();
      if (!shown) return;
      const order = ledger.latest(shown);
      const settled = phase === 'paid' || phase === 'failed';
      if (settled || order.stage === 'paying')
        ledger.save({ ...order, stage: settled ? 'closed' : 'unpaid', unanswered: isUnanswered(order) });
      idle();
      if (settled) void review();
    },
  };
}

export type Checkout<Summary> = ReturnType<typeof createCheckout<Summary>>;
