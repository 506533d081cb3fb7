// The steps between the tap on Confirm and the host: check earlier orders, read what is being bought again, ask the
// customer any questions, and then reopen an order or place one.
import { follow } from './following';
import { earlierPayment, hasNoResult, isPlaced, isRecent, isUnsettled, mayBePaid } from './open-order';
import type { Offer, PlacedOrder } from './open-order';
import { readPayload } from './payload';
import { check, enter, forget, goIdle, move, placedOrder } from './state';
import type { Asking, EventOf, OtherPayment, Purchase, Question, Transition } from './state';

/** Every payment starts here, and starts here again after each yes, since the bank may answer while the customer reads. */
export function lookUp<S>(next: Transition<S>, purchase: Purchase<S>) {
  const earlier = next.state.orders
    .filter(isUnsettled)
    .filter((order) => isRecent(order.at, next.now) || order.state === 'reported' || hasNoResult(order));
  if (earlier.length) check(next, { phase: 'looking-up', purchase }, earlier);
  else inspect(next, purchase);
}

/** Asks the first of these questions to which the customer has not yet said yes. Returns whether it asked one. */
function asks<S>(next: Transition<S>, purchase: Purchase<S>, questions: Question[]): boolean {
  const question = questions.find((it) => !next.state.agreed.includes(JSON.stringify(it)));
  if (!question) return false;
  const round = enter(next, { phase: 'asking', purchase, question });
  next.effects.push({ type: 'ask', round, question });
  return true;
}

/**
 * If an earlier payment may have been made, waits for it or asks the customer, and returns true. Call it after every
 * wait, since the host or another web view may have reported a payment meanwhile.
 */
function isHeldUp<S>(next: Transition<S>, purchase: Purchase<S>): boolean {
  const doubtful = next.state.orders.filter(isPlaced).filter((order) => mayBePaid(order, next.now));
  const reported = doubtful.find(({ state, at }) => state === 'reported' && isRecent(at, next.now));
  if (reported) follow(next, reported, 'polling');
  const [latest] = doubtful.sort((a, b) => b.at - a.at);
  if (reported || !latest) return !!reported;
  return asks(next, purchase, [{ kind: 'no-result', key: latest.key, at: latest.at }]);
}

/**
 * Finds an order that Confirm may reopen. The server offers it for an hour from its placing, so age counts from then.
 */
const orderOnOffer = <S>({ state, now }: Transition<S>, intent: string) =>
  state.orders.find(
    (it) =>
      'offer' in it && it.offer !== 'withdrawn' && it.offer.intent === intent && isRecent(it.placedAt, now),
  );

export function inspect<S>(next: Transition<S>, purchase: Purchase<S>) {
  if (isHeldUp(next, purchase)) return;
  const earlier = orderOnOffer(next, purchase.intent);
  const round = enter(next, { phase: 'inspecting', purchase });
  next.effects.push({ type: 'inspect', round, reopening: !!earlier && isPlaced(earlier) });
}

export function onInspected<S>(next: Transition<S>, purchase: Purchase<S>, event: EventOf<'inspected'>) {
  if (isHeldUp(next, purchase) || asks(next, purchase, event.inspection.questions)) return;
  const { state, now } = next;
  const offer = { intent: purchase.intent + event.inspection.basis };
  const earlier = orderOnOffer(next, offer.intent);
  // An earlier tap's order may have arrived since the look-up. Its status must be checked before it is reopened.
  if (earlier && isPlaced(earlier) && !state.checked.includes(earlier.key)) return lookUp(next, purchase);
  if (earlier && isPlaced(earlier)) return handOver(next, purchase, earlier, offer);
  const key = earlier?.key ?? event.newKey;
  const { summary } = purchase;
  if (!earlier)
    state.orders = [{ state: 'placing', key, offer, summary, at: now, placedAt: now }, ...state.orders];
  const round = enter(next, { phase: 'placing', purchase, key, repeated: !!earlier });
  next.effects.push({ type: 'place', round, key });
}

/**
 * Adds another device's order to the ledger as one with no result, so that this device waits for it as for its own. Its
 * id serves as its key.
 */
function adopt<S>(next: Transition<S>, { summary }: Purchase<S>, { id, code, total }: OtherPayment) {
  const { state, now } = next;
  const own = state.orders.filter(isUnsettled).find((order) => order.id === id);
  const times = { at: now, placedAt: now };
  const key = own?.key ?? id;
  if (own && mayBePaid(own, now)) return own;
  const known = own ?? { ...times, key, id, summary, payload: { trans_id: id, total_amount: total } };
  const offer = own && 'offer' in own ? own.offer : 'withdrawn';
  const order: PlacedOrder<S> = { ...known, at: now, code, state: 'no-result', offer };
  state.orders = [order, ...state.orders.filter((it) => it.key !== key)];
  return order;
}

export function onAnswered<S>(next: Transition<S>, { purchase, question }: Asking<S>, yes: boolean) {
  const { state, now } = next;
  if (!yes) {
    const awaited =
      question.kind === 'paying-elsewhere'
        ? question.id && adopt(next, purchase, question)
        : question.kind === 'no-result' && placedOrder(next, question.key);
    return awaited ? follow(next, awaited, 'polling') : goIdle(next);
  }
  state.agreed = [...state.agreed, JSON.stringify(question)];
  lookUp(next, purchase);
  if (question.kind !== 'no-result') return;
  // Forget an old report that the server never confirmed. Otherwise the customer would be asked about it for a month.
  for (const order of state.orders)
    if (order.state === 'reported' && !isRecent(order.at, now))
      move(next, order, { state: 'no-result', offer: 'withdrawn' });
}

/** Records the order even if the customer has left, so that an equal request can reopen it. */
export function onPlaced<S>(next: Transition<S>, { round, key, id, payload }: EventOf<'placed'>) {
  const { state } = next;
  const flow = round === state.round && state.flow.phase === 'placing' ? state.flow : undefined;
  const asked = state.orders.find((order) => order.key === key);
  if (asked?.state !== 'placing') {
    if (asked && flow?.purchase.withoutHost) return follow(next, asked, 'checking');
    return flow && lookUp(next, flow.purchase);
  }
  // The server may answer an equal request with an existing order, which the ledger then has under another key.
  const twin = state.orders.filter(isUnsettled).find((order) => order.id === id);
  if (twin) forget(next, key);
  const { offer } = asked;
  const known = twin ?? { ...asked, state: 'placed', code: '' };
  const order = { ...known, id, payload, ...('offer' in known && { offer }) };
  state.orders = state.orders.map((it) => (it.key === order.key ? order : it));
  if (!flow) {
    if (state.flow.phase === 'idle' && !state.results.length && !twin)
      next.effects.push({ type: 'say-called-off' });
  } else if (flow.repeated && !flow.purchase.withoutHost) {
    // The server answers a repeated key as it did the first time, so the order may have been paid or replaced since.
    lookUp(next, flow.purchase);
  } else if (flow.purchase.withoutHost || !isHeldUp(next, flow.purchase))
    handOver(next, flow.purchase, order, offer);
}

function handOver<S>(next: Transition<S>, purchase: Purchase<S>, order: PlacedOrder<S>, offer: Offer) {
  if (purchase.withoutHost) return follow(next, order, 'checking');
  const { key, id, payload } = order;
  const { price: shown } = purchase;
  const { total } = readPayload(payload);
  const differs = shown !== undefined && total !== undefined && total !== shown;
  if (differs && asks(next, purchase, [{ kind: 'new-price', shown, total }])) return;
  if (!purchase.announced) return openHost(next, order, offer);
  const { orders, agreed } = next.state;
  const doubtful = orders.filter(isPlaced).filter((it) => mayBePaid(it, next.now));
  const accepted = agreed
    .map((it) => JSON.parse(it) as Question)
    .filter((it) => it.kind === 'paying-elsewhere');
  const despite = [...accepted, ...doubtful].map((it) => it.id);
  const round = enter(next, { phase: 'announcing', purchase, key, offer });
  next.effects.push({ type: 'announce', round, key, id, ownKeys: orders.map((it) => it.key), despite });
}

export function onAnnounced<S>(next: Transition<S>, { round, key, other }: EventOf<'announced'>) {
  const { state } = next;
  const { flow } = state;
  const order = placedOrder(next, key);
  if (round === state.round && flow.phase === 'announcing') {
    if (!order || !isUnsettled(order)) return goIdle(next);
    if (!isHeldUp(next, flow.purchase)) {
      if (!other) return openHost(next, order, flow.offer);
      if (!asks(next, flow.purchase, [{ kind: 'paying-elsewhere', ...other }])) goIdle(next);
    }
  }
  // The server has recorded that the host has the order, but the host was not opened, so tell it that.
  if (!other && order && !mayBePaid(order, next.now) && state.flow.phase !== 'announcing')
    next.effects.push({ type: 'call-off', key });
}

function openHost<S>(next: Transition<S>, order: PlacedOrder<S>, offer: Offer) {
  const { key, payload } = order;
  const earlier = hasNoResult(order) ? 'no-result' : earlierPayment(order);
  move(next, { ...order, at: next.now }, { state: 'paying', offer, earlier });
  enter(next, { phase: 'at-host', key });
  next.effects.push({ type: 'open-host', key, payload });
}
