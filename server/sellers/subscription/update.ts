// Every change of a subscription goes through `updateSubscription`, whether from an order, staff, the operator's API or
// an import.
import type { Insertable, Updateable } from 'kysely';
import { isPostgres, lock } from '../../platform/database/dialect';
import type { Tables } from '../../platform/database/tables';
import type { Store } from '../../platform/services';
import { coverOf, lengthAfterRefund, spansOf } from './periods';
import { subjectOf, subscriptionById, subscriptionOf, type CurrentSubscription } from './subscriptions';

/** Takes the one lock under which a phone's subscription changes, and reads it. `lockOrder` takes the same lock. */
export async function lockSubscription(
  { db }: Store,
  phone: string,
): Promise<CurrentSubscription | undefined> {
  await lock(db, subjectOf(phone));
  return subscriptionOf(db, phone);
}

/** The same for a caller who has its id. Its login may change while we wait, and the lock is then another. */
export async function lockById({ db }: Store, id: number, otherPhone?: string) {
  let [current, locked] = [await subscriptionById(db, id), ''];
  while (current && current.phone !== locked) {
    locked = current.phone;
    for (const phone of otherPhone ? [locked, otherPhone].sort() : [locked]) await lock(db, subjectOf(phone));
    current = await subscriptionById(db, id);
  }
  return current;
}

/** Whoever puts an account on a contract, or changes the contract's status, takes this after the phone's lock. */
export const lockContracts = ({ db }: Store, key: 'id' | 'number', values: (string | number)[]) =>
  db
    .selectFrom('contracts')
    .select(['id', 'customer_id', 'status'])
    .where(key, 'in', values)
    .orderBy('id')
    .$if(isPostgres(db), (query) => query.forUpdate())
    .execute();

export const periodsOf = ({ db }: Store, id: number) =>
  db.selectFrom('periods').selectAll().where('subscription_id', '=', id).orderBy('id').execute();

export type NewPeriod = Omit<Insertable<Tables['periods']>, 'subscription_id' | 'added_at'> & {
  added_at?: number;
};

export interface Update {
  add?: NewPeriod;
  /** Takes back that share of the unused time that an order bought. */
  refund?: { order_id: string; share: number };
  set?: Pick<
    Updateable<Tables['subscriptions']>,
    'state' | 'phone' | 'email' | 'contract_id' | 'activated_at'
  >;
}

async function refundPeriod(
  store: Store,
  id: number,
  activatedAt: number,
  { order_id, share }: Required<Update>['refund'],
) {
  const span = spansOf(await periodsOf(store, id), activatedAt).find(
    ({ period }) => period.order_id === order_id,
  );
  if (!span) return;
  await store.db
    .updateTable('periods')
    .set({ length_ms: lengthAfterRefund(span, share, store.now), refunded_at: share < 1 ? null : store.now })
    .where('id', '=', span.period.id)
    .execute();
}

/**
 * Applies the update, and stores what now follows from the periods. A subscription whose periods are all refunded ends,
 * which frees its phone and its contract. Hold its lock, and announce the change afterwards.
 */
export async function updateSubscription(
  store: Store,
  id: number,
  { add, refund, set }: Update,
): Promise<void> {
  const { db, now } = store;
  const stored = await db
    .selectFrom('subscriptions')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { activated_at, version } = { ...stored, ...set };
  // Until it is activated its time stands still, so it is reckoned as if it started now.
  const activatedAt = activated_at ?? now;
  if (add)
    await db
      .insertInto('periods')
      .values({ added_at: now, ...add, subscription_id: id })
      .execute();
  if (refund) await refundPeriod(store, id, activatedAt, refund);
  const cover = coverOf(await periodsOf(store, id), activatedAt, now);
  await db
    .updateTable('subscriptions')
    .set({
      ...set,
      ...(cover ?? { state: 'ended', expires_at: Math.min(now, stored.expires_at ?? now) }),
      ...(cover && activated_at === null && { expires_at: null, expected_start: now }),
      review_at: 0,
      // The version is at least the current time, so that it still rises after a backup is restored.
      version: Math.max(version + 1, Date.now()),
    })
    .where('id', '=', id)
    .execute();
}
