// Performs what the payment's state function asks for, and feeds the results back as events.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Shape } from '../contract/json';
import type { OrderStatus } from '../contract/payment';
import { uuid } from '../format/uuid';
import { ApiFailure, isFailure } from '../http/failure';
import { onScreenLeft } from '../lifecycle/current-screen';
import { userPhone } from '../session/store';
import { listenToHost, payThroughHost, type PaymentMessage } from './host-payment';
import { readLedger } from './ledger';
import { readPayload } from './payload';
import { initialState, isAtRest, isLocked, type Effect, type PaymentEvent, type State } from './state';
import type { Inspection, OtherPayment, Purchase, Question, Status } from './state';
import { step } from './step';
import { verdictOf } from './verdict';

export interface Seller<Summary> {
  /** Names its ledger. An unconfirmed payment holds up the other payments of its scope. */
  scope: string;
  /** What opens the host's payment screen, if not `paymentV2` or, in an older app, `payment`. */
  message?: PaymentMessage;
  /** What the success screen needs, even after a reload. */
  summary: Shape<Summary>;
  /** Asks the server for an order's status. */
  check: (orderId: string) => Promise<OrderStatus>;
  /** Runs once the server says SUCCESS, and again if the page reloads before the customer has seen that. */
  onPaid?: (summary: Summary) => void;
}

interface Customer {
  ask: (question: Question) => Promise<boolean | undefined>;
  sayCalledOff: () => void;
}

export interface HandOvers {
  areOffered: () => boolean;
  /** Tells the server that the host is about to have the order, unless it answers with another device's payment. */
  announce: (effect: Extract<Effect<never>, { type: 'announce' }>) => Promise<OtherPayment | undefined>;
  callOff: (key: string) => void;
}

export interface Order<Summary> extends Omit<Purchase<Summary>, 'intent' | 'announced'> {
  /** The order's request. */
  intent: object;
  /**
   * Reads what is being bought again, and rejects if it can no longer be bought. If `reopening` is true, no new order
   * will be placed, so the server will make none of its usual checks.
   */
  inspect?: (reopening: boolean) => Promise<Inspection>;
  /** Creates the order under this idempotency key, and returns its `detail`: the payment payload. */
  place: (key: string) => Promise<unknown>;
  /** The customer has declined a price that differs from the one on screen. */
  onStalePrice?: () => void;
}

/** Any other scope is an operator's own, whose orders our server and our histories do not have. */
const OUR_SCOPES = ['purchase', 'shop'];

type TapEffect = Extract<Effect<never>, { type: 'inspect' | 'ask' | 'place' | 'announce' }>;

/** Starts at once, by looking up the orders that an earlier visit left open. */
export function createRunner<Summary>(seller: Seller<Summary>, customer: Customer, handOvers?: HandOvers) {
  const state = signal(initialState<Summary>());
  // The page reloads for another customer. Until it does, a late answer must still go into this customer's ledger.
  const owner = userPhone.peek();
  let tap: { order: Order<Summary>; finish: (error: unknown) => void } | undefined;
  let timer = 0;
  const isOurs = OUR_SCOPES.includes(seller.scope);

  /** If the server refuses to give a status, the order may still have been paid, so it counts as pending. */
  async function statusOf(id: string): Promise<Status> {
    try {
      const { payment_status, state, orderCode, email, reason, abandoned, atHost } = await seller.check(id);
      return { verdict: verdictOf(payment_status, state), code: orderCode, email, reason, abandoned, atHost };
    } catch (error) {
      if (isFailure(error, 'refused')) return { verdict: 'PENDING', code: '', email: '' };
      throw error;
    }
  }

  async function resultOf(effect: TapEffect, order: Order<Summary>): Promise<PaymentEvent<Summary>> {
    if (effect.type === 'inspect') {
      const inspection = (await order.inspect?.(effect.reopening)) ?? { questions: [], basis: '' };
      return { type: 'inspected', round: effect.round, inspection, newKey: uuid() };
    }
    if (effect.type === 'ask') {
      const yes = await customer.ask(effect.question);
      if (yes === false && effect.question.kind === 'new-price') order.onStalePrice?.();
      return { type: 'answered', round: effect.round, yes: yes === true };
    }
    if (effect.type === 'announce')
      return { ...effect, type: 'announced', other: await handOvers?.announce(effect) };
    const payload = await order.place(effect.key);
    const { id } = readPayload(payload);
    if (!id) throw new ApiFailure('server');
    return { ...effect, type: 'placed', id, payload };
  }

  function perform(effect: Effect<Summary>): unknown {
    switch (effect.type) {
      case 'check':
        return statusOf(effect.id).then(
          (status) => dispatch({ ...effect, type: 'checked', status }),
          (error: unknown) => dispatch({ ...effect, type: 'checked', error }),
        );
      case 'open-host':
        return payThroughHost(effect.key, effect.payload, dispatch, seller.message);
      case 'call-off':
        return handOvers?.callOff(effect.key);
      case 'set-timer':
        clearTimeout(timer);
        return (timer = window.setTimeout(() => dispatch({ type: 'timer' }), effect.ms));
      case 'finish':
        return tap?.finish(effect.error);
      case 'paid':
        return seller.onPaid?.(effect.summary);
      case 'say-called-off':
        return customer.sayCalledOff();
      default:
        if (!tap) return;
        return resultOf(effect, tap.order).then(dispatch, (error: unknown) => {
          const refusedKey = effect.type === 'place' && isFailure(error, 'refused') ? effect.key : undefined;
          dispatch({ type: 'failed', round: effect.round, error, refusedKey });
        });
    }
  }

  /** The ledger is written before any effect, so nothing that costs money happens unrecorded. */
  function dispatch(event: PaymentEvent<Summary>) {
    const { orders, write } = readLedger(seller.scope, owner, seller.summary);
    const next = step({ ...state.peek(), orders }, event, Date.now());
    if (next.state.orders !== orders) write(next.state.orders);
    state.value = next.state;
    next.effects.forEach(perform);
  }

  listenToHost(dispatch, seller.message);
  dispatch({ type: 'opened' });
  return {
    isOurs,
    state: state as ReadonlySignal<State<Summary>>,
    locked: computed(() => isLocked(state.value)),
    isAtRest: () => isAtRest(state.value, Date.now()),
    /**
     * Handles the tap on Confirm. It resolves when the host has the order, or when the flow ends without opening the
     * host, and rejects with the error that stopped it. Passing the same object again is a retry.
     */
    pay: (order: Order<Summary>) =>
      new Promise<void>((resolve, reject) => {
        if (isLocked(state.peek())) return resolve();
        const retry = tap?.order === order;
        const stopWaiting = onScreenLeft(() => dispatch({ type: 'left' }));
        function finish(error: unknown) {
          stopWaiting();
          if (error instanceof Error) reject(error);
          else resolve();
        }
        tap = { order, finish };
        const { summary, price, withoutHost } = order;
        const intent = JSON.stringify([order.intent, price]);
        const announced = isOurs && handOvers?.areOffered();
        dispatch({ type: 'confirm', purchase: { intent, summary, price, withoutHost, announced }, retry });
      }),
    /** The customer asks how the payment stands. */
    checkNow: () => dispatch({ type: 'check-now' }),
    /** The customer closes whatever shows. */
    dismiss: () => dispatch({ type: 'dismiss' }),
    withdrawUnpaid: () => dispatch({ type: 'order-cancelled' }),
  };
}

export type Runner<Summary> = ReturnType<typeof createRunner<Summary>>;
