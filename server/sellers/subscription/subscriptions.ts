import type { InferResult, Updateable } from 'kysely';
import { batched } from '../../platform/database/batched';
import type { Database, Tables } from '../../platform/database/tables';

/** A subscription is known by its phone, which outlives a change of package or contract. This names its lock and its events' stream. */
export const subjectOf = (phone: string) => `phone ${phone}`;

/** Every subscription that has not been replaced, newest first. A contract has at most one. */
export const currentSubscriptions = (db: Database) =>
  db
    .selectFrom('subscriptions')
    .innerJoin('contracts', 'contracts.id', 'subscriptions.contract_id')
    .innerJoin('packages', 'packages.id', 'subscriptions.package_id')
    .select([
      'subscriptions.id',
      'subscriptions.contract_id',
      'subscriptions.state',
      'subscriptions.phone',
      'subscriptions.email',
      'subscriptions.package_id',
      'subscriptions.months',
      'subscriptions.expires_at',
      'contracts.customer_id',
      'contracts.number as contract_number',
      'contracts.status as contract_status',
      'packages.name as package_name',
    ])
    .where('subscriptions.state', '!=', 'replaced')
    .orderBy('subscriptions.id', 'desc');

export type CurrentSubscription = InferResult<ReturnType<typeof currentSubscriptions>>[number];

export const subscriptionOn = (db: Database, contractId: number) =>
  currentSubscriptions(db).where('subscriptions.contract_id', '=', contractId).executeTakeFirst();

export const subscriptionsOfCustomer = batched((db, id) =>
  currentSubscriptions(db).where('contracts.customer_id', '=', id),
);

/** At most one of these is active; the others wait. */
export const subscriptionsOf = (db: Database, phone: string) =>
  currentSubscriptions(db).where('subscriptions.phone', '=', phone).execute();

export const changeSubscription = (db: Database, id: number, change: Updateable<Tables['subscriptions']>) =>
  db.updateTable('subscriptions').set(change).where('id', '=', id).execute();
