// An unpaid order reserves its stock and codes until `held_until`. No job releases them: queries compare that time.
import { sql } from 'kysely';
import type { Store } from '../platform/services';

/** The orders that hold something. Those of `exceptSubject` are left out, since its next order takes their place. */
export const holding = ({ db, now }: Store, exceptSubject: string) =>
  db
    .selectFrom('orders')
    .where('held_until', '>', now)
    // This repeats the condition of the partial index `orders_holding`, so that the database can use it. It must come
    // second: SQLite starts from the first bound, and would read every hold that has ever lapsed.
    .where('held_until', '>', sql.lit(0))
    .where('subject', '!=', exceptSubject);
