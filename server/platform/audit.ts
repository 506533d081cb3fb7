import type { StaffAction } from '../../src/contract/staff';
import type { Store } from './services';

/** An erasure finds an entry by its order, its subscription or the customer's id at the start of `detail`, which it empties. */
export interface AuditEntry {
  action: StaffAction;
  order_code?: string | null;
  subscription_id?: number;
  detail?: string;
}

/** `account` is a staff account, `key:NAME` for the operator's API, or null for the command line. */
export async function audit(
  { db, now }: Pick<Store, 'db' | 'now'>,
  account: string | null,
  entry: AuditEntry,
) {
  await db
    .insertInto('staff_actions')
    .values({ detail: '', ...entry, account, created_at: now })
    .execute();
}
