import type { StaffAction } from '../../src/contract/staff';
import type { Store } from './services';

/** The trail is never changed, not even by an erasure, so put no name, phone or e-mail into it. */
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
