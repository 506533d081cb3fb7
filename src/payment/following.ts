// From the host to a result: the host's word is a hint, and only the server's settles an order.
import { TIMINGS } from '../config/timings';
import { isRecent, isUnanswered, isUnsettled, mayBePaid, staysInDoubt, type OpenOrder } from './open-order';
import { readPayload } from './payload';
import { canBeCalledOff, isConfirming, isFollowing, type PaymentEvent, type Standing } from './state';
import { check, enter, orderOf, rest, retireAll, update, type Transition } from './transition';
import { hasMoney } from './verdict';

/** "Processing" shows after this many checks that settled nothing. */
const CHECKS_BEFORE_PROCESSING = 2;

const isPastPolling = (checks: number) =>
  (checks - CHECKS_BEFORE_PROCESSING) * TIMINGS.pendingRetry >= TIMINGS.pendingPolling;

/** Shows that an order is being checked, and checks it. */
export function follow<S>(
  next: Transition<S>,
  order: OpenOrder<S>,
  phase: 'checking' | 'polling' | 'returned',
) {
  check(next, { phase, key: order.key }, [order]);
  next.state.checks = phase === 'polling' ? CHECKS_BEFORE_PROCESSING : 0;
}

type HostResult = Extract<PaymentEvent<unknown>, { type: 'host-result' }>;

function orderMeant<S>(next: Transition<S>, { orderId, paid, key, call }: HostResult) {
  // While a call waits, a "no" that is not its answer is a repeat of an earlier one.
  if (!key && !paid && call === 'pending') return undefined;
  const { orders } = next.state;
  const named = orders.find(({ id }) => id !== '' && id === orderId);
  if (named) return named;
  // A page that has made no call hears the answer to the one from before a reload.
  const asked = orders.find((order) =>
    key ? order.key === key : call === 'none' && order.stage === 'paying',
  );
  if (!asked || !orderId) return asked;
  // A V1 payload has no `order_id`, so there the host may be the first to name it.
  return readPayload(asked.payload).named ? undefined : { ...asked, id: orderId };
}

export function onHostResult<S>(next: Transition<S>, result: HostResult) {
  const order = orderMeant(next, result);
  // Once it has said "paid", nothing that the host says later makes the order payable again.
  if (!order || order.stage === 'reported' || (order.stage === 'closed' && !order.ended)) return;
  const { flow } = next.state;
  const { key, id } = order;
  if (result.paid) {
    update(next, key, { id, stage: 'reported', at: next.now });
    if (isFollowing(flow, key) || !(isFollowing(flow) || isConfirming(flow))) follow(next, order, 'checking');
  } else if (order.stage === 'paying') {
    update(next, key, { id, stage: 'unpaid', calledOff: true });
    if (!isFollowing(flow, key)) return;
    rest(next);
    if (!order.unanswered) next.effects.push({ type: 'called-off' });
  }
}

/** A host that pays through a browser never knows a result, so there the server tells of a cancelled payment. */
export function onAbandoned<S>(next: Transition<S>, key: string) {
  const { flow } = next.state;
  const order = orderOf(next, key);
  if (!order || !isUnanswered(order)) return;
  // After a reload the host's screen may still be open, and about to start an attempt.
  if (order.stage === 'paying' && (flow.phase === 'resuming' || flow.phase === 'polling')) return;
  update(next, key, { stage: 'unpaid', unanswered: false, calledOff: true });
  if (isFollowing(flow, key)) rest(next);
  if (next.state.flow.phase === 'idle') next.effects.push({ type: 'called-off' });
}

function tell<S>(next: Transition<S>, order: OpenOrder<S>, standing: Standing) {
  const { state } = next;
  state.results = [...state.results.filter((it) => it.order.key !== order.key), { ...standing, order }];
  if (canBeCalledOff(state.flow) || isFollowing(state.flow, order.key)) rest(next);
}

/** The server has no money for it, and offers it no more. That is told to a customer who may think that they paid. */
function onEnded<S>(next: Transition<S>, order: OpenOrder<S>, standing: Standing) {
  const { state, now } = next;
  const { key, stage } = order;
  const recent = isRecent(order.at, now);
  const expired = standing.verdict === 'EXPIRED';
  if (!order.ended) state.settled++;
  update(next, key, { intent: '', ended: true });
  // An order expires when another device replaces it, which says nothing of money that is on its way.
  if (expired && stage === 'reported' && recent) return;
  const isLatest = state.orders.every(({ placedAt }) => placedAt <= order.placedAt);
  const isNews = mayBePaid(order, now) && !order.ended && isLatest && !isConfirming(state.flow);
  if (stage === 'reported' || isNews || isFollowing(state.flow, key)) return tell(next, order, standing);
  if (!recent && !isUnanswered(order)) return update(next, key, { stage: 'closed', at: now });
  update(next, key, { stage: 'unpaid', unanswered: staysInDoubt(order, expired) });
}

/** Takes in what the server says of an order, whoever asked. */
export function learn<S>(next: Transition<S>, key: string, standing: Standing) {
  const { state } = next;
  const order = orderOf(next, key);
  const told = state.results.find((result) => result.order.key === key);
  const { verdict, code } = standing;
  if (!order || order.stage === 'closed' || (told && (hasMoney(told.verdict) || !hasMoney(verdict)))) return;
  if (code !== order.code && (code || !order.code)) update(next, key, { code });
  if (hasMoney(verdict)) {
    state.settled++;
    // It is closed only once the customer has seen this, so that a reload shows it again.
    update(next, key, { stage: 'reported', at: next.now, ended: false });
    // What the server would say to an abandoned order has changed, so it has to be asked again.
    retireAll(next);
    tell(next, order, standing);
    if (verdict === 'PAID') next.effects.push({ type: 'paid', summary: order.summary });
  } else if (verdict === 'FAILED' || verdict === 'EXPIRED') onEnded(next, order, standing);
  else if (verdict === 'UNKNOWN') update(next, key, { intent: '' });
  else if (verdict === 'PROCESSING') {
    // A gateway is at work on it, whatever the host has said, and only placing it again tells whether it is still on offer.
    update(next, key, { intent: '', unanswered: order.unanswered || order.stage === 'unpaid' });
  }
}

/** A round of checks is over, and has settled nothing that the flow was waiting for. */
export function onNoResult<S>(next: Transition<S>, answered: boolean) {
  const { state, now } = next;
  const { flow } = state;
  state.checks++;
  if (flow.phase === 'returned') return rest(next);
  if (flow.phase === 'resuming') {
    const order = state.orders.find(
      ({ stage, at }) => (stage === 'reported' || stage === 'paying') && isRecent(at, now),
    );
    return order && !state.results.length ? follow(next, order, 'polling') : rest(next);
  }
  if (!isFollowing(flow)) return;
  const { key } = flow;
  // Once the server has answered, one lost answer is no reason to alarm the customer.
  if (!answered && (state.checks === 1 || flow.phase === 'unreachable')) {
    enter(next, { phase: 'unreachable', key });
  } else if (state.checks >= CHECKS_BEFORE_PROCESSING) {
    enter(next, {
      phase: isPastPolling(state.checks) && flow.phase === 'polling' ? 'waiting' : 'polling',
      key,
    });
  }
}

/** The orders that are checked by the clock. Behind no sheet, that goes on until they settle or lapse. */
export function watched<S>({ state: { flow, orders, results }, now }: Transition<S>) {
  if (flow.phase === 'checking' || flow.phase === 'polling' || flow.phase === 'unreachable')
    return orders.filter(({ key }) => key === flow.key);
  if (flow.phase !== 'idle' || results.length) return [];
  // One that was called off is checked once, for its code and in case the host was wrong.
  return orders.filter(
    (order) =>
      isUnsettled(order) && (mayBePaid(order, now) || (order.code === undefined && isRecent(order.at, now))),
  );
}

export const pauseAfter = (checks: number) =>
  isPastPolling(checks) ? TIMINGS.pendingWatch : TIMINGS.pendingRetry;
