import { computed } from '@preact/signals';
import { TIMINGS } from '../config/timings';
import type { Shape } from '../contract/json';
import { formatMoney } from '../contract/rules/money';
import { uuid } from '../format/uuid';
import { ApiFailure, isFailure } from '../http/failure';
import { confirm } from '../ui/dialogs';
import { showToast } from '../ui/toast';
import { onPaymentResult, onReturnToPage, payThroughHost, type HostWord } from './host-payment';
import { ageOf, createLedger, type OpenOrder } from './ledger';
import { readPayload } from './payload';
import { isRecent, mayBePaid, planFor, stageAfterResult } from './rules';
import { createTracker, type TrackerOptions } from './tracker';

interface Options<Summary> extends TrackerOptions<Summary> {
  /** Names this checkout's open orders in storage. */
  scope: string;
  /** What the success screen needs, even after a reload. */
  summary: Shape<Summary>;
}

export interface Purchase<Summary> {
  /** The order's request. While an order for an equal one is open, no second is made. */
  intent: object;
  summary: Summary;
  /** Creates the order under this idempotency key, and answers its `detail`: the payment payload. */
  place: (key: string) => Promise<unknown>;
  /** The price on screen. If the order comes to another, the customer is asked first; `onStale` runs on a no. */
  price?: { shown: number; onStale?: () => void };
  /** Nothing is paid now, as with cash on delivery: the server's check alone confirms the order. */
  withoutHost?: boolean;
}

const NOT_PAID = 'Thanh toán chưa hoàn tất. Quý khách có thể thử lại.';

/** The checkout that last opened the host's payment on this page. */
let lastScope: string | undefined;

async function priceIsAgreed({ price }: Purchase<unknown>, payload: unknown): Promise<boolean> {
  const { total } = readPayload(payload);
  if (!price || total === undefined || total === price.shown) return true;
  const message = `Giá đã thay đổi từ ${formatMoney(price.shown)} thành ${formatMoney(total)}. Quý khách có muốn tiếp tục thanh toán không?`;
  const agreed = await confirm({ message, ok: 'Tiếp tục' });
  if (!agreed) price.onStale?.();
  return agreed;
}

/** Takes an order from the tap on Confirm to the server's verdict, so that nobody pays twice. Make one for each scope. */
export function createCheckout<Summary>(options: Options<Summary>) {
  type Order = OpenOrder<Summary>;
  const ledger = createLedger(options.scope, options.summary);
  const { state, enter, ask, settle, follow } = createTracker(ledger, options);
  const handedOver = () => ledger.orders().filter(({ id, stage }) => id && stage !== 'closed');
  const idle = () => void enter({ phase: 'idle' });
  const current = () => ('order' in state.value ? state.value.order : undefined);

  /** The order that a result is about. A V1 payload has no `order_id`, so there the host may be the first to name it. */
  function orderNamed(id: string): Order | undefined {
    const known = ledger.orders().find((order) => id && order.id === id);
    if (known || (lastScope ?? options.scope) !== options.scope) return known;
    const awaited = handedOver().find(({ stage }) => stage === 'paying');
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
    const isShown = current()?.key === order.key;
    if (paid && (isShown || !current())) void follow(order);
    else if (!paid && isShown) {
      idle();
      showToast(NOT_PAID, TIMINGS.paymentToast);
    }
  }

  /** The customer is back and the host has said nothing: only the server can tell. */
  async function onSilence() {
    const before = state.value;
    if (before.phase !== 'paying') return;
    const stands = enter({ phase: 'checking', order: before.order });
    const status = await ask(before.order).catch(() => undefined);
    if (stands() && status) settle(before.order, status);
    if (stands()) idle();
  }

  function handOver(order: Order) {
    lastScope = options.scope;
    const stands = enter({ phase: 'paying', order: ledger.save({ ...order, stage: 'paying' }) });
    void payThroughHost(order.payload).then((word) => {
      if (word) onHostWord({ ...word, orderId: word.orderId || order.id });
      else if (stands()) void onSilence();
    });
  }

  async function placeOrder(
    { summary, place }: Purchase<Summary>,
    intent: string,
    earlier?: Order,
  ): Promise<Order> {
    const order = ledger.save(
      earlier ?? {
        key: uuid(),
        intent,
        id: '',
        payload: null,
        summary,
        stage: 'placing',
        placedAt: Date.now(),
      },
    );
    const payload = await place(order.key).catch((error: unknown) => {
      // After any other failure the order may exist, so the key stays for the retry.
      if (isFailure(error, 'refused')) ledger.remove(order.key);
      throw error;
    });
    const { id } = readPayload(payload);
    if (!id) throw new ApiFailure('server');
    return ledger.save({ ...order, id, payload, stage: 'unpaid' });
  }

  /** Resolves once the host has the payment, or an earlier order has taken its place. Rejects if no order was made. */
  async function pay(purchase: Purchase<Summary>) {
    if (state.value.phase !== 'idle') return;
    const stands = enter({ phase: 'placing' });
    const intent = JSON.stringify([purchase.intent, purchase.price?.shown]);
    // Retries do not make an unpaid order young again: the server may have let go of it.
    const planOf = (order: Order) =>
      planFor(
        order.stage,
        order.intent === intent,
        Date.now() - (order.stage === 'unpaid' ? order.placedAt : order.at),
      );
    const withPlan = (plan: string) => ledger.orders().find((order) => planOf(order) === plan);
    try {
      // An earlier order may have been paid after all.
      for (const order of handedOver().filter((open) => planOf(open) === 'wait' || isRecent(ageOf(open)))) {
        const status = await ask(order);
        if (stands()) settle(order, status);
        if (!stands()) return;
      }
      const unconfirmed = withPlan('wait');
      if (unconfirmed) return void follow(unconfirmed, 2);
      const earlier = withPlan('reuse');
      const order = earlier?.id ? earlier : await placeOrder(purchase, intent, earlier);
      const agreed = await priceIsAgreed(purchase, order.payload);
      if (!stands()) return;
      if (!agreed) idle();
      else if (purchase.withoutHost) void follow(order);
      else handOver(order);
    } catch (error) {
      if (!stands()) return;
      idle();
      throw error;
    }
  }

  /** Looks up the orders that an earlier visit left open, and shows the first that the customer should know of. */
  async function review() {
    if (state.value.phase !== 'idle') return;
    const stands = enter({ phase: 'idle' });
    for (const order of handedOver()) {
      const status = await ask(order).catch(() => undefined);
      if (stands() && status) settle(order, status);
      if (!stands()) return;
    }
    // Only now: an order that is still pending must not hide an older one that has been paid.
    const doubtful = handedOver().find((order) => mayBePaid(order.stage, ageOf(order)));
    if (doubtful) await follow(doubtful, 2);
  }

  let resumed = false;
  onPaymentResult(onHostWord);
  onReturnToPage(() => void onSilence());

  return {
    state: computed(() => state.value),
    /** Confirm takes no tap while this is true. */
    locked: computed(() => state.value.phase !== 'idle'),
    pay,
    /** Call it after cancelling an order on the server, so that Confirm does not reopen that one. */
    retireUnpaid: ledger.retireUnpaid,
    /** Call it when the area opens. It acts once a page load. */
    resume: () => {
      if (!resumed) void review();
      resumed = true;
    },
    /** The customer asks how the payment stands. */
    checkNow: () => {
      const order = current();
      if (state.value.phase === 'paying') void onSilence();
      else if (order && state.value.phase !== 'paid')
        void follow(order, state.value.phase === 'waiting' ? 2 : 0);
    },
    /** The customer closes whatever the state shows. An unsettled order stays open. */
    dismiss: () => {
      const { phase } = state.value;
      const shown = current();
      if (phase === 'paying') return void onSilence();
      if (!shown) return;
      const order = ledger.latest(shown);
      const settled = phase === 'paid' || phase === 'failed';
      if (settled || order.stage === 'paying')
        ledger.save({ ...order, stage: settled ? 'closed' : 'unpaid' });
      idle();
      if (settled) void review();
    },
  };
}

export type Checkout<Summary> = ReturnType<typeof createCheckout<Summary>>;
