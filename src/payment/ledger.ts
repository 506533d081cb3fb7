import { enums, type, unknown } from 'superstruct';
import { flag, list, numeric, text } from '../contract/fields';
import { readAs, type Shape } from '../contract/json';
import { userPhone } from '../session/store';
import { readStored, writeStored } from '../storage/json';
import { localStore } from '../storage/stores';
import { openOrdersKey } from './open-orders-key';
import { isWorthKeeping, type Stage } from './rules';

export interface OpenOrder<Summary> {
  owner: string;
  /** The idempotency key, and the order's identity here. */
  key: string;
  /** The request, as JSON. Equal text is the same order; '' once it may not be reopened. */
  intent: string;
  /** The `order_id_payment`; '' until the server has answered. */
  id: string;
  /** The server's `detail`, for the host. */
  payload: unknown;
  summary: Summary;
  stage: Stage;
  /** When it reached this stage. */
  at: number;
  placedAt: number;
  /** It left the `paying` stage once without a word from the host. */
  unanswered?: boolean;
}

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
});

export const ageOf = ({ at }: { at: number }) => Date.now() - at;

/** The orders that this device has started. It reads storage each time: another web view may share it. */
export function createLedger<Summary>(scope: string, summaryShape: Shape<Summary>) {
  const storageKey = openOrdersKey(scope);
  const stored = () =>
    (readStored(localStore, storageKey, list(StoredOrder)) ?? []).filter((order) =>
      isWorthKeeping(order.stage, ageOf(order)),
    );

  function write(all: OpenOrder<unknown>[]) {
    if (all.length) writeStored(localStore, storageKey, all);
    else localStore.remove(storageKey);
  }
  const allBut = (key: string) => stored().filter((order) => order.key !== key);

  /** The signed-in customer's orders, the latest first. */
  const orders = () =>
    stored()
      .map((order): OpenOrder<Summary | undefined> => ({
        ...order,
        summary: readAs(summaryShape, order.summary),
      }))
      .filter(
        (order): order is OpenOrder<Summary> =>
          order.owner === userPhone.peek() && order.summary !== undefined,
      );

  return {
    orders,
    /** Those that the server has, and has not yet called paid or failed. */
    unsettled: () => orders().filter(({ id, stage }) => id && stage !== 'closed'),
    /** The order as it stands now, which may differ after any wait. */
    latest: (order: OpenOrder<Summary>) => orders().find(({ key }) => key === order.key) ?? order,
    /** An order that has an owner keeps it, whoever is signed in by now. */
    save(order: Omit<OpenOrder<Summary>, 'owner' | 'at'>): OpenOrder<Summary> {
      const saved = { owner: userPhone.peek(), ...order, at: Date.now() };
      write([saved, ...allBut(order.key)]);
      return saved;
    },
    remove: (key: string) => write(allBut(key)),
    /** No unpaid order is reopened from now on. They stay, in case one turns out to have been paid. */
    retireUnpaid: () =>
      write(stored().map((order) => (order.stage === 'reported' ? order : { ...order, intent: '' }))),
  };
}

export type Ledger<Summary> = ReturnType<typeof createLedger<Summary>>;
