import { computed, signal } from '@preact/signals';
import { watchScreen } from '../lifecycle/current-screen';
import { hasOpenOrders } from '../payment/ledger';
import { isPlaced } from '../payment/open-order';
import type { Order, Runner, Seller } from '../payment/runner';
import { loadChunk } from '../shell/chunks';

export type Payments = typeof import('./payments');

export const importPayments = () => import('./payments');

/**
 * Takes an order from the tap on Confirm to the server's verdict, so that nobody pays twice. Make one for each scope.
 * Screens can use it at once, while the payment's own code is still loading.
 */
export function createCheckout<Summary>(seller: Seller<Summary>) {
  const started = signal<{ payments: Payments; runner: Runner<Summary> } | undefined>(undefined);
  /** Confirm was tapped before the code had arrived. */
  const tappedEarly = signal(false);
  const state = computed(() => started.value?.runner.state.value);

  const start = (payments: Payments) =>
    (started.value ??= { payments, runner: payments.startRunner(seller) }).runner;
  const load = () => loadChunk('payments', importPayments).then(start);

  async function payOnceLoaded(order: Order<Summary>) {
    if (tappedEarly.peek()) return;
    const isCurrent = watchScreen();
    const unlock = () => void (tappedEarly.value = false);
    tappedEarly.value = true;
    const loading = load();
    loading.then(unlock, unlock);
    const runner = await loading;
    if (isCurrent()) await runner.pay(order);
  }

  return {
    started,
    /** Loads the payment's code now if an earlier visit left an order open. */
    resume: async () => hasOpenOrders(seller.scope) && load(),
    /** Loads the payment's code early. If that fails, the tap on Confirm tries again and shows the error. */
    prefetch: () => void importPayments().then(start, () => undefined),
    /** What this device remembers of its orders. */
    orders: computed(() => state.value?.orders.filter(isPlaced) ?? []),
    /** Confirm takes no tap while this is true. */
    locked: computed(() => tappedEarly.value || (started.value?.runner.locked.value ?? false)),
    /** Changes whenever the server settles an order: a `useLoad` key for screens that show how orders stand. */
    settled: computed(() => state.value?.settled ?? 0),
    /** Whether no payment is waiting for its result. It is undefined until that is known. */
    isAtRest: () => started.value?.runner.isAtRest() ?? (hasOpenOrders(seller.scope) ? undefined : true),
    /** Calls the runner's `pay`. If its code cannot be fetched, the tap fails before any order exists. */
    pay: (order: Order<Summary>) => started.peek()?.runner.pay(order) ?? payOnceLoaded(order),
    /** Call it before cancelling an order on the server, so that Confirm does not reopen that one. */
    withdrawUnpaid: () => started.peek()?.runner.withdrawUnpaid(),
  };
}

export type Checkout<Summary> = ReturnType<typeof createCheckout<Summary>>;
