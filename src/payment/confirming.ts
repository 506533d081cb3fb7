// From the tap on Confirm to the host: rule out an earlier payment, look at what is bought, ask, then reopen or place.
import { follow } from './following';
import { isRecent, isUnanswered, isUnsettled, mayBePaid, type OpenOrder } from './open-order';
import { readPayload } from './payload';
import type { Inspection, PaymentEvent, Purchase, Question } from './state';
import { check, enter, forget, orderOf, rest, update, type Transition } from './transition';

/** Every way to a payment starts here, and so does every yes: the bank may answer while the customer reads. */
export function lookUp<S>(next: Transition<S>, purchase: Purchase<S>) {
  const earlier = next.state.orders.filter(
    (order) =>
      isUnsettled(order) &&
      (isRecent(order.at, next.now) || order.stage === 'reported' || isUnanswered(order)),
  );
  if (earlier.length) check(next, { phase: 'looking-up', purchase }, earlier);
  else inspect(next, purchase);
}

/** Asks the first of these that has no yes. False when there is none. */
function asks<S>(next: Transition<S>, purchase: Purchase<S>, questions: Question[]): boolean {
  const question = questions.find((it) => !next.state.agreed.includes(JSON.stringify(it)));
  if (!question) return false;
  const round = enter(next, { phase: 'asking', purchase, question });
  next.effects.push({ type: 'ask', round, question });
  return true;
}

/** Whether an earlier payment stands in the way. Ask after every wait: the host, or another web view, may have spoken. */
function isHeldUp<S>(next: Transition<S>, purchase: Purchase<S>): boolean {
  const doubtful = next.state.orders.filter((order) => mayBePaid(order, next.now));
  const reported = doubtful.find(({ stage, at }) => stage === 'reported' && isRecent(at, next.now));
  if (reported) follow(next, reported, 'polling');
  const [latest] = doubtful.sort((a, b) => b.at - a.at);
  return (
    reported !== undefined ||
    (latest !== undefined && asks(next, purchase, [{ kind: 'no-result', key: latest.key, at: latest.at }]))
  );
}

/** Retries do not make an order young again: the server may have let go of it. */
const reusable = <S>({ state, now }: Transition<S>, intent: string) =>
  state.orders.find(
    (order) => order.intent === intent && order.stage !== 'closed' && isRecent(order.placedAt, now),
  );

export function inspect<S>(next: Transition<S>, purchase: Purchase<S>) {
  if (isHeldUp(next, purchase)) return;
  const round = enter(next, { phase: 'inspecting', purchase });
  next.effects.push({ type: 'inspect', round, reopening: !!reusable(next, purchase.intent)?.id });
}

export function onInspected<S>(
  next: Transition<S>,
  purchase: Purchase<S>,
  found: Inspection,
  newKey: string,
) {
  if (isHeldUp(next, purchase) || asks(next, purchase, found.questions)) return;
  const { state, now } = next;
  const intent = purchase.intent + found.basis;
  const earlier = reusable(next, intent);
  // An earlier tap's order may have arrived since the look-up, and nothing is reopened unchecked.
  if (earlier?.id)
    return earlier.code === undefined ? lookUp(next, purchase) : handOver(next, purchase, earlier);
  const key = earlier?.key ?? newKey;
  if (!earlier) {
    const blank = { id: '', payload: null, stage: 'placing', at: now, placedAt: now } as const;
    state.orders = [{ ...blank, key, intent, summary: purchase.summary }, ...state.orders];
  }
  const round = enter(next, { phase: 'placing', purchase, key, repeated: earlier !== undefined });
  next.effects.push({ type: 'place', round, key });
}

export function onAnswered<S>(next: Transition<S>, purchase: Purchase<S>, question: Question, yes: boolean) {
  const { state, now } = next;
  if (!yes) {
    const awaited = question.kind === 'no-result' && orderOf(next, question.key);
    return awaited ? follow(next, awaited, 'polling') : rest(next);
  }
  state.agreed = [...state.agreed, JSON.stringify(question)];
  lookUp(next, purchase);
  if (question.kind !== 'no-result') return;
  // Or a host's report that the server never confirms would be asked about for a month.
  for (const { key, stage, at } of state.orders)
    if (stage === 'reported' && !isRecent(at, now))
      update(next, key, { stage: 'unpaid', unanswered: true, intent: '' });
}

/** Notes the order even if the customer has left: it stays unpaid, for an equal request to reopen. */
export function onPlaced<S>(next: Transition<S>, event: Extract<PaymentEvent<S>, { type: 'placed' }>) {
  const { state } = next;
  const { id, payload } = event;
  const flow = event.round === state.round && state.flow.phase === 'placing' ? state.flow : undefined;
  const asked = orderOf(next, event.key);
  if (!asked) return flow && lookUp(next, flow.purchase);
  // A server that keeps one open order answers an equal request with one that the ledger may already have.
  const twin = state.orders.find((order) => order !== asked && order.id === id && isUnsettled(order));
  if (!asked.id && twin) forget(next, asked.key);
  const order = asked.id
    ? asked
    : { ...(twin ?? { ...asked, stage: 'unpaid' as const }), id, payload, intent: asked.intent };
  update(next, order.key, order);
  if (!flow) {
    if (state.flow.phase === 'idle' && !state.results.length && !asked.id && !twin)
      next.effects.push({ type: 'called-off' });
  } else if (flow.repeated && !flow.purchase.withoutHost) {
    // The answer to a repeated key is the first one, however old. The order may have been paid or replaced since.
    lookUp(next, flow.purchase);
  } else if (flow.purchase.withoutHost || !isHeldUp(next, flow.purchase))
    handOver(next, flow.purchase, order);
}

function handOver<S>(next: Transition<S>, purchase: Purchase<S>, order: OpenOrder<S>) {
  if (purchase.withoutHost) return follow(next, order, 'checking');
  const { key, payload } = order;
  const { price: shown } = purchase;
  const { total } = readPayload(payload);
  const differs = shown !== undefined && total !== undefined && total !== shown;
  if (differs && asks(next, purchase, [{ kind: 'new-price', shown, total }])) return;
  update(next, key, { stage: 'paying', unanswered: isUnanswered(order), ended: false, at: next.now });
  enter(next, { phase: 'at-host', key });
  next.effects.push({ type: 'open-host', key, payload });
}
