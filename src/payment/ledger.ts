// The orders that this device has started, in local storage. Another web view may share it.
import { enums, optional, string, type, unknown } from 'superstruct';
import { flag, list, numeric, text } from '../contract/fields';
import { readAs, type Shape } from '../contract/json';
import { readStored, writeStored } from '../storage/json';
import { localStore } from '../storage/stores';
import { isWorthKeeping, type OpenOrder } from './open-order';
import { openOrdersKey, type Scope } from './open-orders-key';

const StoredOrder = type({
  owner: text,
  key: text,
  intent: text,
  id: text,
  payload: unknown(),
  summary: unknown(),
  stage: enums(['placing', 'paying', 'unpaid', 'reported', 'closed']),
  at: numeric,
  placedAt: numeric,
  unanswered: flag,
  calledOff: flag,
  code: optional(string()),
  ended: flag,
});

/** One customer's orders, and how to store them again beside everyone else's. */
export function readLedger<Summary>(scope: Scope, owner: string, summaryShape: Shape<Summary>) {
  const storageKey = openOrdersKey(scope);
  const orders: OpenOrder<Summary>[] = [];
  const others: OpenOrder[] = [];
  for (const order of readStored(localStore, storageKey, list(StoredOrder)) ?? []) {
    if (!isWorthKeeping(order, Date.now())) continue;
    const summary = order.owner === owner ? readAs(summaryShape, order.summary) : undefined;
    if (summary === undefined) others.push(order);
    else orders.push({ ...order, summary });
  }
  function write(own: OpenOrder<Summary>[]) {
    const all = [...own.map((order) => ({ ...order, owner })), ...others];
    if (all.length) writeStored(localStore, storageKey, all);
    else localStore.remove(storageKey);
  }
  return { orders, write };
}
