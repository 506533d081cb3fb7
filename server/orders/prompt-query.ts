import type { Attempt } from '../platform/database/schema/orders';
import { tally, type Limit } from '../platform/http/limits';
import type { Store } from '../platform/services';
import { askableAt } from './gateway-rules';

/** A page asks about its order every 3 s, and we must not query the gateway that often. */
const PROMPTS: Limit = { name: 'prompted queries', most: 1, windowMs: 30_000, guards: 'load' };

/** The customer is back, so an attempt whose notice may be lost is asked about as soon as its gateway will answer. */
export async function promptQuery(store: Store, attempt: Attempt, where: 'return page' | 'app') {
  if (await tally(store, PROMPTS, `${where} ${attempt.id}`)) return;
  await store.db
    .updateTable('attempts')
    .set({ due_at: Math.max(store.now, askableAt(attempt)) })
    .where('id', '=', attempt.id)
    .where('state', '!=', 'paid')
    .execute();
}
