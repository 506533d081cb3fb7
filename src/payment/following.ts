// The steps from opening the host to a result. The host's report is only a hint: the server's status settles an order.
import { TIMINGS } from '../config/timings';
import { awaitsResult, earlierPayment, hasNoResult, isPlaced, isRecent, isUnsettled } from './open-order';
import { mayBePaid, type PlacedOrder } from './open-order';
import { readPayload } from './payload';
import { canBeCalledOff, check, enter, goIdle, isConfirming, isFollowing, move, placedOrder } from './state';
import { withdrawOffers, type EventOf, type Status, type Transition } from './state';
import { hasMoney } from './verdict';

/** "Processing" shows after this many checks that settled nothing. */
const CHECKS_BEFORE_PROCESSING = 2;

export const isPastPolling = (checks: number) =>
  (checks - CHECKS_BEFORE_PROCESSING) * TIMINGS.pendingRetry >= TIMINGS.pendingPolling;

/** Shows that an order is being checked, and checks it. */
export function follow<S>(
  next: Transition<S>,
  order: PlacedOrder<S>,
  phase: 'checking' | 'polling' | 'returned',
) {
  check(next, { phase, key: order.key }, [order]);
  next.state.checks = phase === 'polling' ? CHECKS_BEFORE_PROCESSING : 0;
}

function orderMeant<S>(next: Transition<S>, { orderId, paid, key, call }: EventOf<'host-result'>) {
  // While we wait for the host's reply, a failure that is not that reply repeats an earlier payment's, so it is
  // ignored.
  if (!key && !paid && call === 'pending') return undefined;
  const orders = next.state.orders.filter(isPlaced);
  const named = orders.find(({ id }) => id === orderId);
  if (named) return named;
  // If this page has not opened the host, the result is for the payment that was opened before a reload.
  const asked = orders.find((order) =>
    key ? order.key === key : call === 'none' && order.state === 'paying',
  );
  if (!asked || !orderId) return asked;
  // A V1 payload has no `order_id`, so there the host may be the first to name it.
  return readPayload(asked.payload).hasOrderId ? undefined : { ...asked, id: orderId };
}

export function onHostResult<S>(next: Transition<S>, result: EventOf<'host-result'>) {
  const order = orderMeant(next, result);
  // Once the host has said "paid", nothing that it says later makes the order payable again.
  if (!order || order.state === 'reported' || order.state === 'closed') return;
  const { flow } = next.state;
  if (result.paid) {
    move(next, { ...order, at: next.now }, { state: 'reported', earlier: earlierPayment(order) });
    if (isFollowing(flow, order.key) || !(isFollowing(flow) || isConfirming(flow)))
      follow(next, order, 'checking');
  } else if (order.state === 'paying') {
    const state = order.earlier === 'no-result' ? 'no-result' : 'called-off';
    move(next, order, { state, offer: order.offer });
    if (state === 'called-off') next.effects.push({ type: 'call-off', key: order.key });
    if (!isFollowing(flow, order.key)) return;
    goIdle(next);
    if (state === 'called-off') next.effects.push({ type: 'say-called-off' });
  }
}

/** A host that pays through a browser never learns a result, so there the server reports a cancelled payment. */
export function onAbandoned<S>(next: Transition<S>, key: string) {
  const { flow } = next.state;
  const order = placedOrder(next, key);
  if (!order || !hasNoResult(order)) return;
  // After a reload the host's screen may still be open, and about to start an attempt.
  if (order.state === 'paying' && (flow.phase === 'resuming' || flow.phase === 'polling')) return;
  move(next, order, 'offer' in order ? { state: 'called-off', offer: order.offer } : { state: 'ended' });
  if (isFollowing(flow, key)) goIdle(next);
  if (next.state.flow.phase === 'idle') next.effects.push({ type: 'say-called-off' });
}

function showResult<S>(next: Transition<S>, order: PlacedOrder<S>, status: Status) {
  const { state } = next;
  state.results = [...state.results.filter((it) => it.order.key !== order.key), { ...status, order }];
  if (canBeCalledOff(state.flow) || isFollowing(state.flow, order.key)) goIdle(next);
}

/**
 * Records that the server has ended an order. It stays in doubt if money may still arrive: an order can expire while it
 * is being paid, and a reported failure may belong to an earlier payment for it.
 */
export function end<S>(next: Transition<S>, order: PlacedOrder<S>, { verdict }: Status) {
  const isUnderWay = order.state === 'paying' || order.state === 'reported';
  const inDoubt = isUnderWay ? verdict === 'EXPIRED' || order.earlier !== 'none' : hasNoResult(order);
  move(next, order, { state: inDoubt ? 'in-doubt' : 'ended' });
}

/** Handles an order that has failed or expired. The customer is told only if they may think that they have paid. */
function onEnded<S>(next: Transition<S>, order: PlacedOrder<S>, status: Status) {
  const { state, now } = next;
  const recent = isRecent(order.at, now);
  // An order also expires when another device replaces it, so the money that the host reported may still arrive.
  if (order.state === 'reported' && status.verdict === 'EXPIRED' && recent) return;
  // The same holds while the customer waits for an order that is still in another device's host.
  if (status.atHost && order.state === 'no-result' && isFollowing(state.flow, order.key)) return;
  if (order.state !== 'ended' && order.state !== 'in-doubt') state.settled++;
  // It stays reported until the customer has seen this, so that a reload shows it again.
  if (order.state === 'reported') return showResult(next, order, status);
  const isLatest = state.orders.every(({ placedAt }) => placedAt <= order.placedAt);
  const isNews = awaitsResult(order, now) && isLatest && !isConfirming(state.flow);
  end(next, order, status);
  if (isNews || isFollowing(state.flow, order.key)) showResult(next, order, status);
  else if (!recent && !hasNoResult(order)) move(next, { ...order, at: now }, { state: 'lapsed' });
}

/** Applies what the server says of an order, whoever asked. */
export function applyStatus<S>(next: Transition<S>, key: string, status: Status) {
  const { state } = next;
  const { verdict } = status;
  const known = placedOrder(next, key);
  const shown = state.results.find((result) => result.order.key === key);
  if (!known || !isUnsettled(known) || (shown && (hasMoney(shown.verdict) || !hasMoney(verdict)))) return;
  const order = { ...known, code: status.code || known.code };
  if (order.code !== known.code) state.orders = state.orders.map((it) => (it === known ? order : it));
  if (hasMoney(verdict)) {
    state.settled++;
    move(next, { ...order, at: next.now }, { state: 'reported', earlier: earlierPayment(order) });
    // What the server would say to the other orders' requests has changed, so they must be placed again.
    withdrawOffers(next);
    showResult(next, order, status);
    if (verdict === 'PAID') next.effects.push({ type: 'paid', summary: order.summary });
  } else if (verdict === 'FAILED' || verdict === 'EXPIRED') onEnded(next, order, status);
  else if (verdict === 'PROCESSING' && order.state !== 'paying' && order.state !== 'reported') {
    // A gateway is still taking a payment, whatever the host said. This status does not say whether the order can still
    // be paid, so Confirm must send the request again instead of reopening it.
    move(next, order, 'offer' in order ? { state: 'no-result', offer: 'withdrawn' } : { state: 'in-doubt' });
  } else if (verdict === 'PROCESSING' || verdict === 'UNKNOWN') withdrawOffers(next, key);
}

/** Runs when a round of checks has ended without the result that the flow is waiting for. */
export function onNoResult<S>(next: Transition<S>, answered: boolean) {
  const { state, now } = next;
  const { flow } = state;
  state.checks++;
  if (flow.phase === 'returned') return goIdle(next);
  if (flow.phase === 'resuming') {
    const order = state.orders
      .filter(isPlaced)
      .find((it) => (it.state === 'paying' || it.state === 'reported') && isRecent(it.at, now));
    return order && !state.results.length ? follow(next, order, 'polling') : goIdle(next);
  }
  if (!isFollowing(flow)) return;
  const { key } = flow;
  // Once the server has answered, one lost answer is no reason to alarm the customer.
  if (!answered && (state.checks === 1 || flow.phase === 'unreachable'))
    enter(next, { phase: 'unreachable', key });
  else if (state.checks >= CHECKS_BEFORE_PROCESSING)
    enter(next, {
      phase: isPastPolling(state.checks) && flow.phase === 'polling' ? 'waiting' : 'polling',
      key,
    });
}

/** Lists the orders that the timer checks. With no sheet showing, it checks them until they settle or lapse. */
export function watched<S>({ state: { flow, orders, results, checked }, now }: Transition<S>) {
  const unsettled = orders.filter(isUnsettled);
  if (flow.phase === 'checking' || flow.phase === 'polling' || flow.phase === 'unreachable')
    return unsettled.filter(({ key }) => key === flow.key);
  if (flow.phase !== 'idle' || results.length) return [];
  // An order that was called off is checked once, for its code and in case the host was wrong.
  return unsettled.filter((it) => mayBePaid(it, now) || (!checked.includes(it.key) && isRecent(it.at, now)));
}
