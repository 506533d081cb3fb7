// A contract decides its account's status and payer, so a change of either is a change of that account.
import { setImmediate } from 'node:timers/promises';
import { supersede } from '../../orders/orders';
import { storeChange, type Change } from '../../platform/imports/changes';
import type { Store } from '../../platform/services';
import { announce, announceToAll, notifyFormerPayer } from './events';
import { record } from './operations';
import { currentSubscriptions, subjectOf, subscriptionOf } from './subscriptions';
import { lockById, lockContracts, lockSubscription, updateSubscription } from './update';

const DECIDING = ['status', 'customer_id'];

const BECOMES = {
  active: ['resumed', 'đã được mở lại cùng hợp đồng'],
  suspended: ['suspended', 'đã tạm ngưng cùng hợp đồng'],
  terminated: ['terminated', 'đã chấm dứt cùng hợp đồng'],
} as const;

async function accountsChangedBy({ db }: Store, { rows }: Change, columns: string[]) {
  const byNumber = new Map(rows.map((row) => [String(row.number), row]));
  const held = await currentSubscriptions(db)
    .where('contracts.number', 'in', [...byNumber.keys()])
    .clearOrderBy()
    .orderBy('subscriptions.phone')
    .execute();
  return held.filter(({ contract_number, contract_status, customer_id }) => {
    const stored: Record<string, string> = { status: contract_status, customer_id };
    return columns.some((name) => byNumber.get(contract_number)?.[name] !== stored[name]);
  });
}

/** Stores contracts from a file or from the operator's API. `account` is as the audit trail takes it. */
export async function storeContracts(change: Change, store: Store, account: string | null = null) {
  const columns = change.action === 'put' ? change.columns.filter((name) => DECIDING.includes(name)) : [];
  if (!columns.length) return storeChange(change, store);
  // A purchase locks its phone before its contract, so this does too. It then looks again, for what came in between.
  for (const { phone } of await accountsChangedBy(store, change, columns))
    await lockSubscription(store, phone);
  await lockContracts(
    store,
    'number',
    change.rows.map(({ number }) => String(number)),
  );
  const before = [];
  for (const { id } of await accountsChangedBy(store, change, columns))
    before.push(await lockById(store, id));
  await storeChange(change, store);
  for (const old of before.filter((one) => one !== undefined)) {
    const { status, customer_id } = (await subscriptionOf(store.db, old.phone)) ?? old;
    if (status === old.status && customer_id === old.customer_id) continue;
    await updateSubscription(store, old.id, {});
    // Money for its open orders would otherwise open a new account for a customer who has left.
    if (status === 'terminated') await supersede(store, subjectOf(old.phone));
    const [event, news] = BECOMES[status];
    if (status !== old.status) await announceToAll(store, event, old.id, news, { isBulk: true });
    if (customer_id !== old.customer_id) await announce(store, 'moved', old.id, { isBulk: true });
    await notifyFormerPayer(store, old);
    await record(store, old.id, { account, reason: '' }, 'contract changed', old.contract_number);
    // SQLite answers without yielding, so a long run of these would keep every request waiting.
    await setImmediate();
  }
}
