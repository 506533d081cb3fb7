import { offersAutoPay } from '../../platform/config';
import type { Collection } from '../../platform/database/schema/subscriptions';
import type { Database } from '../../platform/database/tables';
import type { Call } from '../../platform/http/route';
import type { Store } from '../../platform/services';
import { isOver } from './lifecycle';
import { plansAt } from './price-list';
import { currentSubscriptions, type CurrentSubscription } from './subscriptions';

/** The mandate is its payer's, so it lapses when the account moves to another customer's contract. */
export const hasAutoPay = ({ auto_payer, customer_id }: { auto_payer: string | null; customer_id: string }) =>
  auto_payer === customer_id;

/** Whether auto-pay can renew it as things stand. A trial never turns into a payment by itself. */
export const isRenewable = (account: CurrentSubscription, { now, config }: Store) =>
  offersAutoPay(config) &&
  account.status === 'active' &&
  account.expires_at !== null &&
  !account.on_trial &&
  !isOver(account, now);

/** The `auto_pay` of a payment, for the account's payer. It is ticked only where they have agreed to it already. */
export function autoPayOffer(
  { now, config, customer, settings }: Call,
  phone: string,
  current?: CurrentSubscription,
) {
  const isPayer = current?.customer_id === customer.id;
  if (!offersAutoPay(config) || (current && !isPayer && !isOver(current, now))) return undefined;
  return { auto_fill: isPayer && hasAutoPay(current), data: { autoPayType: settings.codes.provider, phone } };
}

export const collectionOf = (db: Database, id: number): Promise<Collection | undefined> =>
  db.selectFrom('collections').selectAll().where('subscription_id', '=', id).executeTakeFirst();

/** All that decides what a subscription's customers are told of its renewal. One that has not started has none. */
export async function standingOf({ db, now }: Store, id: number) {
  const found = await currentSubscriptions(db)
    .select(['contracts.email as contract_email', 'contracts.phone as contract_phone'])
    .where('subscriptions.id', '=', id)
    .executeTakeFirst();
  if (!found || found.expires_at === null) return undefined;
  const plans = await plansAt(db, now)
    .selectAll()
    .where('id', '=', found.package_id)
    .orderBy('months')
    .execute();
  return {
    ...found,
    expires_at: found.expires_at,
    /** The term that was last bought, or the shortest if that is no longer sold. A withdrawn package has none. */
    plan: plans.find(({ months }) => months === found.months) ?? plans[0],
    collection: hasAutoPay(found) ? await collectionOf(db, id) : undefined,
  };
}

export type Standing = NonNullable<Awaited<ReturnType<typeof standingOf>>>;
