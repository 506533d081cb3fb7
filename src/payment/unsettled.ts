// Apart from ledger.ts, since every page has it: the question comes up when there may be no network to fetch more.
import { isRecord, parseJson } from '../contract/json';
import { localStore } from '../storage/stores';
import { awaitsResult, isWorthKeeping, type OpenOrder } from './open-order';
import { openOrdersKey, SCOPES } from './open-orders-key';

/** Whether this customer has a payment, in any area, whose result they have yet to see. */
export const hasUnsettledPayment = (owner: string) =>
  SCOPES.some((scope) => {
    const stored = parseJson(localStore.get(openOrdersKey(scope)));
    const isOwn = (order: unknown): order is OpenOrder => isRecord(order) && order.owner === owner;
    const orders = Array.isArray(stored) ? stored.filter(isOwn) : [];
    return orders.some((order) => isWorthKeeping(order, Date.now()) && awaitsResult(order, Date.now()));
  });
