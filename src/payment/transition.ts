// One step in the making: a copy of the state that the parts of `step` edit, and the effects that they ask for.
import type { OpenOrder } from './open-order';
import { isConfirming, type Effect, type Flow, type State } from './state';

export interface Transition<Summary> {
  state: State<Summary>;
  effects: Effect<Summary>[];
  now: number;
}

/** Moves the flow on, which ends the wait for all that was asked so far. Returns the new round. */
export function enter<S>({ state, effects }: Transition<S>, flow: Flow<S>, error?: unknown): number {
  if (isConfirming(state.flow) && !isConfirming(flow)) effects.push({ type: 'finish', error });
  state.flow = flow;
  state.awaited = [];
  state.timerSet = false;
  return ++state.round;
}

export function rest<S>(next: Transition<S>, error?: unknown) {
  enter(next, { phase: 'idle' }, error);
  next.state.checks = 0;
}

/** Enters `flow`, and asks the server how these orders stand. */
export function check<S>(next: Transition<S>, flow: Flow<S>, orders: OpenOrder<S>[]) {
  const round = enter(next, flow);
  next.state.awaited = orders.map(({ key }) => key);
  for (const { key, id } of orders) next.effects.push({ type: 'check', round, key, id });
}

export const orderOf = <S>({ state }: Transition<S>, key: string) =>
  state.orders.find((order) => order.key === key);

export function update<S>({ state }: Transition<S>, key: string, changes: Partial<OpenOrder<S>>) {
  state.orders = state.orders.map((order) => (order.key === key ? { ...order, ...changes } : order));
}

export function forget<S>({ state }: Transition<S>, key: string) {
  state.orders = state.orders.filter((order) => order.key !== key);
}

/** No order is reopened from now on. They stay, in case one turns out to have been paid. */
export function retireAll<S>({ state }: Transition<S>) {
  state.orders = state.orders.map((order) => (order.stage === 'placing' ? order : { ...order, intent: '' }));
}
