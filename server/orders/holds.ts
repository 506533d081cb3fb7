// An unpaid order reserves its stock and codes until `held_until`. No job releases them: queries compare that time.
import { sql } from 'kysely';
import type { Store } from '../platform/services';

/** The orders that hold something. Those of `exceptSubject` are left out, since its next order takes their place. */
export const holding = ({ db, now }: Store, exceptSubject: string) =>
  db
    .selectFrom('orders')
    // The first condition repeats that of the partial index `orders_holding`, so that the database can use it.
    .where('held_until', '>', sql.lit(0))
    .where('held_until', '>', now)
    .where('subject', '!=', exceptSubject);
