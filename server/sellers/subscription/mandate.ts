import type { AutoPay } from '../../../src/contract/purchase';
import { formatDate } from '../../../src/contract/rules/dates';
import type { Call } from '../../platform/http/route';
import type { Store } from '../../platform/services';
import { callOff } from './auto-pay';
import { record, take, unlessTerminated, type Instruction } from './operations';
import { collectionAt } from './schedule';
import { collectionOf, hasAutoPay } from './standing';
import type { CurrentSubscription } from './subscriptions';

/** Notes that the payer has given the operator a mandate, or has taken it back. Call it in a transaction. */
export async function setAutoPay(store: Store, given: Instruction, on: boolean): Promise<void> {
  const current = await take(store, given);
  if (on) unlessTerminated(current);
  if (hasAutoPay(current) === on) return;
  const collection = await collectionOf(store.db, current.id);
  if (collection) await callOff(store, collection);
  await store.db
    .updateTable('subscriptions')
    .set({ auto_payer: on ? current.customer_id : null, review_at: 0 })
    .where('id', '=', current.id)
    .execute();
  await record(store, current.id, given, on ? 'auto-pay on' : 'auto-pay off');
}

const STATES = { announced: 'ANNOUNCED', requested: 'REQUESTED', failed: 'FAILED' };

/** As the detail shows it. An account that cannot be renewed just now shows none. */
export async function autoPayOf(
  { db, customer }: Call,
  current: CurrentSubscription,
): Promise<AutoPay | undefined> {
  if (current.status !== 'active' || current.expires_at === null) return undefined;
  const canManage = current.customer_id === customer.id;
  if (!hasAutoPay(current)) return { canManage, state: 'OFF' };
  const collection = await collectionOf(db, current.id);
  if (!collection) return { canManage, state: 'ON' };
  const date = formatDate(collectionAt(current.expires_at, collection.not_before));
  return { canManage, state: STATES[collection.state], amount: collection.price, date };
}
