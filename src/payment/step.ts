import { TIMINGS } from '../config/timings';
import { inspect, lookUp, onAnnounced, onAnswered, onInspected, onPlaced } from './confirming';
import { applyStatus, end, follow, isPastPolling, onAbandoned, onHostResult } from './following';
import { onNoResult, watched } from './following';
import { isRecent, isUnsettled } from './open-order';
import { canBeCalledOff, check, enter, forget, goIdle, isFollowing, isLocked, move } from './state';
import { placedOrder, withdrawOffers } from './state';
import type { EventOf, PaymentEvent, State, Transition } from './state';
import { hasMoney } from './verdict';

function onChecked<S>(next: Transition<S>, event: EventOf<'checked'>) {
  const { state } = next;
  const { key, status } = event;
  if (status?.abandoned && event.round === state.round) onAbandoned(next, key);
  if (status) applyStatus(next, key, status);
  if (status && !state.checked.includes(key)) state.checked = [...state.checked, key];
  if (event.round !== state.round) return;
  const { flow } = state;
  state.awaited = state.awaited.filter((awaited) => awaited !== key);
  if (flow.phase !== 'looking-up') {
    if (!state.awaited.length) onNoResult(next, status !== undefined && status.verdict !== 'UNKNOWN');
    return;
  }
  // If a recent order cannot be checked, it may have been paid, so Confirm fails. An older one does not stop it.
  const order = placedOrder(next, key);
  if (!status && order && isRecent(order.at, next.now)) goIdle(next, event.error);
  else if (!state.awaited.length) inspect(next, flow.purchase);
}

/** The customer asks how the payment stands, or is back from a host that has reported nothing. */
function checkNow<S>(next: Transition<S>) {
  const { flow } = next.state;
  if (!isFollowing(flow)) return flow.phase === 'idle' && onTimer(next);
  const order = placedOrder(next, flow.key);
  if (!order) goIdle(next);
  else if (flow.phase === 'at-host') {
    // The customer may have paid just now, however long ago the host was opened, so the order counts as recent again.
    next.state.orders = next.state.orders.map((it) => (it === order ? { ...it, at: next.now } : it));
    follow(next, order, 'returned');
  } else if (flow.phase === 'waiting') follow(next, order, 'polling');
  else if (flow.phase === 'unreachable') follow(next, order, 'checking');
}

function onTimer<S>(next: Transition<S>) {
  const orders = watched(next);
  next.state.timerSet = false;
  if (orders.length) check(next, next.state.flow, orders);
}

/** The customer closes whatever shows. An order without a result stays open. */
function dismiss<S>(next: Transition<S>) {
  const { state } = next;
  const { flow } = state;
  const [result, ...others] = state.results;
  if (result) {
    state.results = others;
    const order = placedOrder(next, result.order.key);
    if (order && hasMoney(result.verdict)) move(next, order, { state: 'closed' });
    // If the host reported a payment while the failure was showing, that report is newer, and the order stays reported.
    else if (order?.state === 'reported' && result.order.state === 'reported') end(next, order, result);
  } else if (flow.phase === 'at-host') checkNow(next);
  else if (isFollowing(flow)) {
    const order = placedOrder(next, flow.key);
    // The next visit must not open with the sheet that the customer has just closed.
    if (order?.state === 'paying' && flow.phase !== 'returned')
      move(next, order, { state: 'no-result', offer: order.offer });
    goIdle(next);
  }
}

function apply<S>(next: Transition<S>, event: PaymentEvent<S>): unknown {
  const { state } = next;
  const { flow } = state;
  const isCurrent = 'round' in event && event.round === state.round;
  const unsettled = state.orders.filter(isUnsettled);
  switch (event.type) {
    case 'opened':
      return flow.phase === 'idle' && unsettled.length && check(next, { phase: 'resuming' }, unsettled);
    case 'confirm':
      if (isLocked(state)) return;
      if (!event.retry) state.agreed = [];
      enter(next, { phase: 'looking-up', purchase: event.purchase });
      return lookUp(next, event.purchase);
    case 'checked':
      return onChecked(next, event);
    case 'inspected':
      return isCurrent && flow.phase === 'inspecting' && onInspected(next, flow.purchase, event);
    case 'answered':
      return isCurrent && flow.phase === 'asking' && onAnswered(next, flow, event.yes);
    case 'placed':
      return onPlaced(next, event);
    case 'announced':
      return onAnnounced(next, event);
    case 'failed':
      if (!isCurrent) return;
      if (event.refusedKey && !placedOrder(next, event.refusedKey)) forget(next, event.refusedKey);
      return goIdle(next, event.error);
    case 'left':
      return canBeCalledOff(flow) && goIdle(next);
    case 'host-result':
      return onHostResult(next, event);
    case 'returned':
    case 'check-now':
      return checkNow(next);
    case 'timer':
      return state.timerSet && onTimer(next);
    case 'dismiss':
      return dismiss(next);
    case 'order-cancelled':
      return withdrawOffers(next);
  }
}

/** Decides every step of a payment, for every area that takes money. It does not change its arguments. */
export function step<S>(before: State<S>, event: PaymentEvent<S>, now: number) {
  const next: Transition<S> = { state: { ...before }, effects: [], now };
  const { state, effects } = next;
  apply(next, event);
  // Another web view shares the ledger, and may have shown the result.
  const { flow, orders } = state;
  if (isFollowing(flow) && !orders.some((order) => order.key === flow.key && isUnsettled(order))) {
    state.settled++;
    goIdle(next);
  }
  if (!state.timerSet && !state.awaited.length && watched(next).length) {
    state.timerSet = true;
    const ms = isPastPolling(state.checks) ? TIMINGS.pendingWatch : TIMINGS.pendingRetry;
    effects.push({ type: 'set-timer', ms });
  }
  return { state, effects };
}
