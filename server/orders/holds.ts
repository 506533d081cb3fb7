// An unpaid order keeps its stock and codes from everybody else for a while. Nothing sweeps: a hold simply lapses.
import { sql } from 'kysely';
import type { Store } from '../platform/services';

/** The orders that hold something. Those of `exceptSubject` are left out, since its next order takes their place. */
export const holding = ({ db, now }: Store, exceptSubject: string) =>
  db
    .selectFrom('orders')
    // The first condition names the partial index `orders_holding`.
    .where('held_until', '>', sql.lit(0))
    .where('held_until', '>', now)
    .where('subject', '!=', exceptSubject);
