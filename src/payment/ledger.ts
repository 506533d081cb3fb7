// The ledger: the orders that this device has started, in local storage. Another web view may read and write it too.
import { literal, mask, object, unknown } from 'superstruct';
import { TIMINGS } from '../config/timings';
import { numeric, text } from '../contract/fields';
import { isRecord, parseJson, readAs, type Shape } from '../contract/json';
import { writeStored } from '../storage/json';
import { localStore } from '../storage/stores';
import { LEDGER_PREFIX } from './has-ledger';
import {
  awaitsResult,
  isRecent,
  isUnsettled,
  mayBePaid,
  offer,
  Progress,
  type OpenOrder,
} from './open-order';

type Entry = OpenOrder & { owner: string };

const remembered = { owner: text, key: text, summary: unknown(), placedAt: numeric, at: numeric };
const Placing = object({ ...remembered, state: literal('placing'), offer });
const Placed = object({ ...remembered, id: text, payload: unknown(), code: text });

/** Masking drops the fields that an entry's state does not have. */
const create = (it: unknown): Entry =>
  isRecord(it) && it.state === 'placing' ? mask(it, Placing) : { ...mask(it, Placed), ...mask(it, Progress) };

/**
 * Version 0.1 stored a `stage` and three flags. Where they do not say enough, this chooses the state that guards best
 * against a second payment.
 */
function migrate({ stage, intent, unanswered, calledOff, ended, ...facts }: Record<string, unknown>) {
  if (!stage) return facts;
  const states: Record<string, string> = {
    unpaid: unanswered ? (ended ? 'in-doubt' : 'no-result') : ended ? 'ended' : 'called-off',
    paying: ended ? 'in-doubt' : 'paying',
    closed: ended ? 'lapsed' : 'closed',
  };
  return {
    ...facts,
    state: states[stage as string] ?? stage,
    offer: intent ? { intent } : 'withdrawn',
    earlier: unanswered ? 'no-result' : calledOff ? 'called-off' : 'none',
  };
}

const storageKey = (scope: string) => LEDGER_PREFIX + scope;

/** An unsettled order may have been paid, so it is kept long after the others. */
function readEntries(scope: string): Entry[] {
  const stored = parseJson(localStore.get(storageKey(scope)));
  const now = Date.now();
  const isKept = (entry?: Entry): entry is Entry =>
    !!entry && (isRecent(entry.at, now) || (isUnsettled(entry) && now - entry.at < TIMINGS.openOrderMemory));
  const entries = Array.isArray(stored) ? stored.filter(isRecord).map(migrate) : [];
  return entries.map((entry) => readAs({ create }, entry)).filter(isKept);
}

/** Reads one customer's orders. `write` stores them again beside everyone else's. */
export function readLedger<Summary>(scope: string, owner: string, summaryShape: Shape<Summary>) {
  const orders: OpenOrder<Summary>[] = [];
  const others: Entry[] = [];
  for (const entry of readEntries(scope)) {
    const summary = entry.owner === owner ? readAs(summaryShape, entry.summary) : undefined;
    if (summary === undefined) others.push(entry);
    else orders.push({ ...entry, summary });
  }
  function write(own: OpenOrder<Summary>[]) {
    const all = [...own.map((order) => ({ ...order, owner })), ...others];
    if (all.length) writeStored(localStore, storageKey(scope), all);
    else localStore.remove(storageKey(scope));
  }
  return { orders, write };
}

const someEntry = (test: (entry: Entry, now: number) => boolean) =>
  localStore
    .keys()
    .filter((key) => key.startsWith(LEDGER_PREFIX))
    .some((key) => readEntries(key.slice(LEDGER_PREFIX.length)).some((entry) => test(entry, Date.now())));

export const hasOpenOrders = (scope: string) => readEntries(scope).length > 0;

/** Whether this customer has a payment, in any area, whose result they have yet to see. */
export const hasUnsettledPayment = (owner: string) =>
  someEntry((entry, now) => entry.owner === owner && awaitsResult(entry, now));

/**
 * Whether any customer's order of the last hour is being placed or may be paid. A new release of the pages waits until
 * none is.
 */
export const isPaymentUnderWay = () =>
  someEntry((entry, now) => isRecent(entry.at, now) && (entry.state === 'placing' || mayBePaid(entry, now)));
