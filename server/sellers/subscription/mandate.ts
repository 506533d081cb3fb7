import { formatDate } from '../../../src/contract/rules/dates';
import type { Store } from '../../platform/services';
import { callOff } from './auto-pay';
import { record, take, unlessTerminated, type Instruction } from './operations';
import { collectionAt } from './schedule';
import { collectionOf, hasAutoPay, isRenewable } from './standing';
import type { CurrentSubscription } from './subscriptions';

/** Notes that the payer has given the operator a mandate, or has taken it back. Call it in a transaction. */
export async function setAutoPay(store: Store, given: Instruction, on: boolean): Promise<void> {
  const current = await take(store, given);
  if (on) unlessTerminated(current);
  const auto_payer = on ? current.customer_id : null;
  if (current.auto_payer === auto_payer) return;
  const collection = await collectionOf(store.db, current.id);
  if (collection) await callOff(store, collection);
  await store.db
    .updateTable('subscriptions')
    .set({ auto_payer, review_at: 0 })
    .where('id', '=', current.id)
    .execute();
  await record(store, current.id, given, on ? 'auto-pay on' : 'auto-pay off');
}

const STATES = {
  announced: 'ANNOUNCED',
  requested: 'REQUESTED',
  failed: 'FAILED',
  refunded: 'REFUNDED',
} as const;

/** As the detail and the console show it. An account that auto-pay cannot renew just now shows none. */
export async function autoPayOf(store: Store, current: CurrentSubscription) {
  const { db, now } = store;
  if (!isRenewable(current, store)) return undefined;
  if (!hasAutoPay(current)) return { state: 'OFF' } as const;
  const collection = await collectionOf(db, current.id);
  if (!collection) return { state: 'ON' } as const;
  const date = formatDate(collectionAt(current.expires_at ?? now, collection.not_before));
  return { state: STATES[collection.state], amount: collection.price, date };
}
