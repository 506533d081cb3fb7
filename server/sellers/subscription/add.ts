// An account that the operator gives us, with no order.
import { refusal } from '../../platform/http/answers';
import type { Store } from '../../platform/services';
import { announceSale } from './events';
import { loadSubscribers } from './load';
import { clearContract, clearPhone, openContract, openSubscription } from './open';
import { record, type Cause } from './operations';
import { subscriptionOf } from './subscriptions';
import { lockSubscription } from './update';

interface Addition {
  phone: string;
  email: string;
  package_id: number;
  months: number;
  /** An account that has one runs already. Any other is new to the operator's systems too. */
  expires_at?: number;
  payer: { contract_no: string } | { customer_id: string; fullname?: string };
}

/** Gives the subscription's id. */
export async function addSubscription(store: Store, addition: Addition, cause: Cause): Promise<number> {
  const { phone, email, package_id, months, expires_at, payer } = addition;
  if (!(await store.db.selectFrom('packages').select('id').where('id', '=', package_id).executeTakeFirst()))
    throw refusal(`Không có gói dịch vụ ${package_id}.`, { reason: 'UNKNOWN_PACKAGE' });
  await lockSubscription(store, phone);
  await clearPhone(store, phone);
  const contract_id = await ('contract_no' in payer
    ? clearContract(store, payer.contract_no)
    : openContract(store, { ...payer, phone, email }));
  const account = { contract_id, phone, email };
  if (expires_at === undefined) {
    const id = await openSubscription(store, account, { kind: 'granted', package_id, months, forfeits: 0 });
    await announceSale(store, 'activated', id, { code: '', months, total: 0 });
  } else await loadSubscribers(store, [{ ...account, package_id, months, expires_at }]);
  const added = await subscriptionOf(store.db, phone);
  // An import takes no lock on a phone, and may have come first.
  if (added?.contract_id !== contract_id) throw new Error('The phone was taken while it was being added');
  await record(store, added.id, cause, 'subscription added');
  return added.id;
}
