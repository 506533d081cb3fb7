// The payment's state, its events and its effects. "A payment" in docs/architecture.md has the diagram and the terms.
import { awaitsResult, isPlaced } from './open-order';
import type { Offer, OpenOrder, PlacedOrder, Progress } from './open-order';
import type { Verdict } from './verdict';

/** What a tap on Confirm asks for. */
export interface Purchase<Summary> {
  /**
   * The order's request, as JSON. If an open order has an equal intent, Confirm reopens it and places no second one.
   */
  intent: string;
  summary: Summary;
  /** The price on screen. If the host would take another, the customer is asked first. */
  price?: number;
  /**
   * Nothing is paid now, as with cash on delivery, so the host is not opened and only the server confirms the order.
   */
  withoutHost?: boolean;
  /** The server is told before the host is opened, and may answer that another device is paying. */
  announced?: boolean;
}

/** Another device's payment for the same subscription or cart. Its `id` is '' where this customer cannot follow it. */
export interface OtherPayment {
  id: string;
  code: string;
  total: number;
}

/**
 * What needs the customer's yes before a payment opens. If a field changes after a yes, the customer is asked again.
 */
export type Question =
  | { kind: 'no-result'; key: string; at: number }
  | { kind: 'new-price'; shown: number; total: number }
  | ({ kind: 'paying-elsewhere' } & OtherPayment)
  | { kind: 'just-paid'; phone: string; paidAt: string; expiry: string }
  | { kind: 'lost-time'; phone: string; contractNo: string; packageName: string; expiry: string };

/** What the seller finds when it reads the subscription or cart again, just before the order. */
export interface Inspection {
  questions: Question[];
  /**
   * The facts on which the order depends, such as the present expiry. If they have changed, an order is not reopened.
   */
  basis: string;
}

/** What the server says of an order. */
export interface Status {
  verdict: Verdict;
  code: string;
  email: string;
  /** Why it was closed. */
  reason?: string;
  /** The gateway or a host has said that the last payment took no money. */
  abandoned?: boolean;
  /** A host app on some device has the order, and has not yet reported a result. */
  atHost?: boolean;
}

/** An outcome that the customer has yet to see. */
export interface Result<Summary> extends Status {
  order: PlacedOrder<Summary>;
}

/** The phases from the tap on Confirm until the host has the order. */
type Confirming<Summary> = { purchase: Purchase<Summary> } & (
  | { phase: 'looking-up' | 'inspecting' }
  | { phase: 'asking'; question: Question }
  | { phase: 'placing'; key: string; repeated: boolean }
  | { phase: 'announcing'; key: string; offer: Offer }
);

export type Asking<Summary> = Confirming<Summary> & { phase: 'asking' };

/**
 * The phases from then until the order has a result. `polling` and `waiting` both show "processing", but `polling`
 * checks on a timer and `waiting` only when the customer asks.
 */
export interface Following {
  phase: 'at-host' | 'returned' | 'checking' | 'unreachable' | 'polling' | 'waiting';
  key: string;
}

type Flow<Summary> = { phase: 'idle' | 'resuming' } | Confirming<Summary> | Following;

export interface State<Summary> {
  /** The orders in this device's ledger, the latest first. */
  orders: OpenOrder<Summary>[];
  flow: Flow<Summary>;
  /** The first of these is shown in front of whatever the flow would show. */
  results: Result<Summary>[];
  /** The questions, as JSON, that were answered with yes since the tap on Confirm. */
  agreed: string[];
  /** Rises with each change of phase. An answer from an earlier round updates its order, but not the phase. */
  round: number;
  /** The keys of the orders whose status was asked for in this round, and has not come yet. */
  awaited: string[];
  /** The keys of the orders whose status this page has received at least once. */
  checked: string[];
  /** How many rounds in a row have settled nothing. */
  checks: number;
  timerSet: boolean;
  /** Counts the times that the server has settled an order. */
  settled: number;
}

/** Whether this page has never asked the host for a payment, is waiting for its answer, or has had one. */
export type HostCall = 'none' | 'pending' | 'over';

export type HostEvent =
  /**
   * `key` is set if this is the reply to our own message about that order. `orderId` is '' when the host names none.
   */
  | { type: 'host-result'; paid: boolean; orderId: string; key?: string; call: HostCall }
  /** The page is in front again, and the host has said nothing. */
  | { type: 'returned' };

export type PaymentEvent<Summary> =
  | HostEvent
  /** `opened`: the area's first screen shows. `left`: the customer has left the screen of the tap. */
  | { type: 'opened' | 'left' | 'timer' | 'check-now' | 'dismiss' | 'order-cancelled' }
  /** A `retry` after a fault does not ask again what has been answered. */
  | { type: 'confirm'; purchase: Purchase<Summary>; retry: boolean }
  | { type: 'checked'; round: number; key: string; status?: Status; error?: unknown }
  | { type: 'inspected'; round: number; inspection: Inspection; newKey: string }
  | { type: 'answered'; round: number; yes: boolean }
  | { type: 'placed'; round: number; key: string; id: string; payload: unknown }
  | { type: 'announced'; round: number; key: string; other?: OtherPayment }
  /**
   * `refusedKey` names an order that the server refused, and that therefore does not exist. After any other failure the
   * order may exist.
   */
  | { type: 'failed'; round: number; error: unknown; refusedKey?: string };

export type EventOf<Type> = Extract<PaymentEvent<unknown>, { type: Type }>;

export type Effect<Summary> =
  | { type: 'check'; round: number; key: string; id: string }
  | { type: 'inspect'; round: number; reopening: boolean }
  | { type: 'ask'; round: number; question: Question }
  | { type: 'place'; round: number; key: string }
  /** `despite` lists the orders with no result that the customer has already been asked about. */
  | { type: 'announce'; round: number; key: string; id: string; ownKeys: string[]; despite: string[] }
  | { type: 'call-off'; key: string }
  | { type: 'open-host'; key: string; payload: unknown }
  /** It replaces any earlier timer. */
  | { type: 'set-timer'; ms: number }
  /** Settles the promise that the tap on Confirm returned. */
  | { type: 'finish'; error?: unknown }
  | { type: 'paid'; summary: Summary }
  | { type: 'say-called-off' };

export const initialState = <Summary>(): State<Summary> => ({
  orders: [],
  flow: { phase: 'idle' },
  results: [],
  agreed: [],
  round: 0,
  awaited: [],
  checked: [],
  checks: 0,
  timerSet: false,
  settled: 0,
});

export const isConfirming = <Summary>(flow: Flow<Summary>): flow is Confirming<Summary> => 'purchase' in flow;

export const isFollowing = <Summary>(flow: Flow<Summary>, key?: string): flow is Following =>
  !isConfirming(flow) && 'key' in flow && (key === undefined || flow.key === key);

/** Confirm takes no tap while this is true. */
export const isLocked = <Summary>({ flow, results }: State<Summary>) =>
  results.length > 0 || isConfirming(flow) || isFollowing(flow);

/**
 * Whether leaving the screen may stop the flow. An order that needs no payment is binding once it has been sent, so the
 * customer must be told its result.
 */
export const canBeCalledOff = <Summary>(flow: Flow<Summary>) =>
  isConfirming(flow) && (flow.phase !== 'placing' || !flow.purchase.withoutHost);

/** True when no sheet is showing and no payment is waiting for its result. */
export const isAtRest = <Summary>({ flow, results, orders }: State<Summary>, now: number) =>
  flow.phase === 'idle' && !results.length && !orders.some((order) => awaitsResult(order, now));

/** The step that is being computed: a copy of the state, which the functions below edit, and the effects so far. */
export interface Transition<Summary> {
  state: State<Summary>;
  effects: Effect<Summary>[];
  now: number;
}

/** Changes the phase and starts a new round, so that earlier requests are no longer awaited. Returns that round. */
export function enter<S>({ state, effects }: Transition<S>, flow: Flow<S>, error?: unknown): number {
  if (isConfirming(state.flow) && !isConfirming(flow)) effects.push({ type: 'finish', error });
  Object.assign(state, { flow, awaited: [], timerSet: false });
  return ++state.round;
}

export function goIdle<S>(next: Transition<S>, error?: unknown) {
  enter(next, { phase: 'idle' }, error);
  next.state.checks = 0;
}

/** Enters `flow`, and asks the server for the status of these orders. */
export function check<S>(next: Transition<S>, flow: Flow<S>, orders: PlacedOrder<S>[]) {
  const round = enter(next, flow);
  next.state.awaited = orders.map(({ key }) => key);
  for (const { key, id } of orders) next.effects.push({ type: 'check', round, key, id });
}

export const placedOrder = <S>({ state }: Transition<S>, key: string) =>
  state.orders.filter(isPlaced).find((order) => order.key === key);

/** Puts an order in another state, and drops the fields of the one that it leaves. */
export function move<S>({ state }: Transition<S>, order: PlacedOrder<S>, to: Progress) {
  const { key, summary, placedAt, at, id, payload, code } = order;
  const moved = { key, summary, placedAt, at, id, payload, code, ...to };
  state.orders = state.orders.map((it) => (it.key === key ? moved : it));
}

export function forget<S>({ state }: Transition<S>, key: string) {
  state.orders = state.orders.filter((order) => order.key !== key);
}

/**
 * Stops Confirm from reopening the order with this key, or all orders. They stay in the ledger, in case one turns out
 * to have been paid.
 */
export function withdrawOffers<S>({ state }: Transition<S>, key?: string) {
  state.orders = state.orders.map((it) =>
    isPlaced(it) && 'offer' in it && (key ?? it.key) === it.key ? { ...it, offer: 'withdrawn' } : it,
  );
}
