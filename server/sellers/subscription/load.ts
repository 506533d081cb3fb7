// Subscriptions that were sold elsewhere, and of which the operator tells us.
import { audit } from '../../platform/audit';
import { DAY } from '../../platform/clock';
import type { Store } from '../../platform/services';
import { announce } from './events';
import { spansOf } from './periods';
import { nextReminderAt } from './schedule';
import { lockContracts, lockSubscription, periodsOf, updateSubscription } from './update';

export interface Subscriber {
  contract_id: number;
  phone: string;
  email: string;
  package_id: number;
  months: number;
  expires_at: number;
}

/** A margin for comparing expiries, because a file gives only a day and months differ in length. */
const SAME_EXPIRY_MS = 4 * DAY;

/**
 * Adds accounts that are active already, in bulk and with no event, since the operator's systems have them. A phone
 * or a contract that has an account by now keeps it.
 */
export async function loadSubscribers(store: Store, subscribers: Subscriber[]): Promise<void> {
  if (!subscribers.length) return;
  const { db, now } = store;
  await lockContracts(
    store,
    'id',
    subscribers.map(({ contract_id }) => contract_id),
  );
  const rows = subscribers.map((subscriber) => {
    const { expires_at } = subscriber;
    const told = {
      reviewed_at: now,
      review_at: nextReminderAt({ expires_at }, now),
      expired_for: expires_at > now ? null : expires_at,
    };
    return { ...subscriber, ...told, state: 'active', activated_at: 0 } as const;
  });
  const added = await db
    .insertInto('subscriptions')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning(['id', 'package_id', 'months', 'expires_at'])
    .execute();
  const periods = added.map(({ id, package_id, months, expires_at }) => {
    const added_at = Math.min(now, expires_at ?? now);
    const length_ms = (expires_at ?? now) - added_at;
    return {
      subscription_id: id,
      kind: 'imported',
      package_id,
      months,
      added_at,
      length_ms,
      forfeits: 0,
    } as const;
  });
  if (periods.length) await db.insertInto('periods').values(periods).execute();
}

/** Adds the time that an account lacks to reach that expiry. What its customer has bought meanwhile stands. */
export async function extendTo(
  store: Store,
  { contract_id, phone, package_id, months, expires_at }: Subscriber,
) {
  const current = await lockSubscription(store, phone);
  if (current?.contract_id !== contract_id || current.package_id !== package_id) return;
  if (current.expires_at === null || current.expires_at >= expires_at) return;
  // It is dated back to the old expiry where that has passed, since the cover was unbroken elsewhere.
  const added_at = Math.min(store.now, current.expires_at);
  const length_ms = expires_at - current.expires_at;
  await updateSubscription(store, current.id, {
    add: { kind: 'imported', package_id, months, added_at, length_ms, forfeits: 0 },
  });
  await announce(store, 'extended', current.id);
  await audit(store, null, { action: 'expiry imported', subscription_id: current.id });
}

/** For each of these phones that has had a refund: the latest expiry that a list from before the refund would give. */
export async function expiriesBeforeRefunds(store: Store, phones: string[]): Promise<Map<string, number>> {
  const refunded = await store.db
    .selectFrom('subscriptions')
    .innerJoin('periods', 'periods.subscription_id', 'subscriptions.id')
    .innerJoin('orders', 'orders.id', 'periods.order_id')
    .select(['subscriptions.id', 'subscriptions.phone', 'activated_at', 'order_id'])
    .where('subscriptions.phone', 'in', phones)
    .where((eb) => eb('refunded_at', 'is not', null).or('part_refunded', '>', 0).or('part_owed', '>', 0))
    .orderBy('subscriptions.id')
    .execute();
  const orders = new Set(refunded.map(({ order_id }) => order_id));
  const expiries = new Map<string, number>();
  for (const { id, phone, activated_at } of refunded) {
    const periods = (await periodsOf(store, id)).map((period) =>
      orders.has(period.order_id) ? { ...period, refunded_at: null, length_ms: null } : period,
    );
    expiries.set(
      phone,
      Math.max(...spansOf(periods, activated_at ?? 0).map(({ end }) => end)) + SAME_EXPIRY_MS,
    );
  }
  return expiries;
}
