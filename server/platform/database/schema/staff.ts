import type { Generated } from 'kysely';
import type { Role, StaffAction } from '../../../../src/contract/staff';

export interface StaffTables {
  staff_accounts: {
    name: string;
    role: Role;
    /** Empty for a sample account, which no password opens. */
    password_hash: string;
    disabled_at: number | null;
    created_at: number;
  };
  /** Only a hash of each cookie, so that a backup opens nothing. They expire by the real time. */
  staff_sessions: { token_hash: string; account: string; expires_at: number };
  /** Only a hash of each key, likewise. */
  operator_keys: { name: string; key_hash: string; created_at: number; revoked_at: number | null };
  /** The first answer to each Idempotency-Key of the operator's API. */
  operator_requests: { key: string; fingerprint: string; answer: string; created_at: number };
  /** The audit trail. The database refuses to delete a row, and any change but the emptying of its `detail`. */
  staff_actions: {
    id: Generated<number>;
    account: string | null;
    action: StaffAction;
    order_code: string | null;
    subscription_id: number | null;
    detail: string;
    created_at: number;
  };
}
