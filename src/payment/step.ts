import { inspect, lookUp, onAnswered, onInspected, onPlaced } from './confirming';
import { follow, learn, onAbandoned, onHostResult, onNoResult, pauseAfter, watched } from './following';
import { isRecent, isUnanswered, isUnsettled, staysInDoubt } from './open-order';
import { canBeCalledOff, isFollowing, isLocked, type PaymentEvent, type State } from './state';
import { check, enter, forget, orderOf, rest, retireAll, update, type Transition } from './transition';
import { hasMoney } from './verdict';

function onChecked<S>(next: Transition<S>, event: Extract<PaymentEvent<S>, { type: 'checked' }>) {
  const { state } = next;
  const { key, standing } = event;
  if (standing?.abandoned && event.round === state.round) onAbandoned(next, key);
  if (standing) learn(next, key, standing);
  if (event.round !== state.round) return;
  const { flow } = state;
  state.awaited = state.awaited.filter((awaited) => awaited !== key);
  if (flow.phase !== 'looking-up') {
    if (!state.awaited.length) onNoResult(next, standing !== undefined && standing.verdict !== 'UNKNOWN');
    return;
  }
  // An old order that cannot be looked up blocks nothing.
  const order = orderOf(next, key);
  if (!standing && order && isRecent(order.at, next.now)) rest(next, event.error);
  else if (!state.awaited.length) inspect(next, flow.purchase);
}

/** The customer asks how the payment stands, or is back from the host with no word from it. */
function checkNow<S>(next: Transition<S>) {
  const { flow } = next.state;
  if (!isFollowing(flow)) return flow.phase === 'idle' && onTimer(next);
  const order = orderOf(next, flow.key);
  if (!order) rest(next);
  else if (flow.phase === 'at-host') {
    // The payment may have been made only now, however long ago it opened.
    update(next, order.key, { at: next.now });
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
    const { verdict, order } = result;
    state.results = others;
    const stage = hasMoney(verdict) ? 'closed' : 'unpaid';
    // Another web view may have closed it, or the host reported it paid, while this showed.
    if (stage === 'closed' || orderOf(next, order.key)?.stage === order.stage)
      update(next, order.key, { stage, unanswered: staysInDoubt(order, verdict === 'EXPIRED') });
  } else if (flow.phase === 'at-host') checkNow(next);
  else if (isFollowing(flow)) {
    const order = orderOf(next, flow.key);
    // So that the next visit does not open with the same sheet.
    if (order && isUnanswered(order) && flow.phase !== 'returned')
      update(next, order.key, { stage: 'unpaid', unanswered: true });
    rest(next);
  }
}

function apply<S>(next: Transition<S>, event: PaymentEvent<S>): unknown {
  const { state } = next;
  const { flow } = state;
  const isCurrent = 'round' in event && event.round === state.round;
  switch (event.type) {
    case 'opened': {
      const unsettled = state.orders.filter(isUnsettled);
      return flow.phase === 'idle' && unsettled.length && check(next, { phase: 'resuming' }, unsettled);
    }
    case 'confirm':
      if (isLocked(state)) return;
      if (!event.retry) state.agreed = [];
      enter(next, { phase: 'looking-up', purchase: event.purchase });
      return lookUp(next, event.purchase);
    case 'checked':
      return onChecked(next, event);
    case 'inspected':
      if (!isCurrent || flow.phase !== 'inspecting') return;
      return onInspected(next, flow.purchase, event.inspection, event.newKey);
    case 'answered':
      return (
        isCurrent && flow.phase === 'asking' && onAnswered(next, flow.purchase, flow.question, event.yes)
      );
    case 'placed':
      return onPlaced(next, event);
    case 'failed':
      if (!isCurrent) return;
      if (event.refusedKey && !orderOf(next, event.refusedKey)?.id) forget(next, event.refusedKey);
      return rest(next, event.error);
    case 'left':
      return canBeCalledOff(flow) && rest(next);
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
      return retireAll(next);
  }
}

/** The whole payment, for every area that takes money. It changes nothing that it is given. */
export function step<S>(before: State<S>, event: PaymentEvent<S>, now: number) {
  const next: Transition<S> = { state: { ...before }, effects: [], now };
  const { state, effects } = next;
  apply(next, event);
  // Another web view shares the ledger, and may have shown the result.
  if (isFollowing(state.flow) && (orderOf(next, state.flow.key)?.stage ?? 'closed') === 'closed') {
    state.settled++;
    rest(next);
  }
  if (!state.timerSet && !state.awaited.length && watched(next).length) {
    state.timerSet = true;
    effects.push({ type: 'set-timer', ms: pauseAfter(state.checks) });
  }
  return { state, effects };
}
