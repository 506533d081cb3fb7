import { sql, type Expression, type InferResult } from 'kysely';
import { batched } from '../../platform/database/batched';
import { prepared } from '../../platform/database/prepared';
import type { ContractRow } from '../../platform/database/schema/subscriptions';
import type { Database } from '../../platform/database/tables';

/** An account belongs to its phone. This names its lock and its events' stream. */
export const subjectOf = (phone: string) => `phone ${phone}`;

/** Whether the account may be used, whatever its dates. Either the subscription or its contract can stop it. */
export const STATUS = sql<ContractRow['status']>`case
  when contracts.status = 'terminated' or subscriptions.state in ('terminated', 'ended') then 'terminated'
  when subscriptions.state = 'suspended' then 'suspended' else contracts.status end`;

/** Every subscription that has not ended, newest first. A phone has at most one, and so has a contract. */
export const currentSubscriptions = (db: Database) =>
  db
    .selectFrom('subscriptions')
    .innerJoin('contracts', 'contracts.id', 'subscriptions.contract_id')
    .innerJoin('packages', 'packages.id', 'subscriptions.package_id')
    .select([
      'subscriptions.id',
      'subscriptions.contract_id',
      'subscriptions.state',
      'subscriptions.version',
      'subscriptions.activated_at',
      'subscriptions.waiting_since',
      'subscriptions.expected_start',
      'subscriptions.phone',
      'subscriptions.email',
      'subscriptions.package_id',
      'subscriptions.months',
      'subscriptions.on_trial',
      'subscriptions.expires_at',
      'subscriptions.auto_payer',
      'contracts.customer_id',
      'contracts.number as contract_number',
      'contracts.status as contract_status',
      'packages.name as package_name',
      STATUS.as('status'),
    ])
    .where('subscriptions.state', '!=', sql.lit('ended' as const))
    .orderBy('subscriptions.id', 'desc');

export type CurrentSubscription = InferResult<ReturnType<typeof currentSubscriptions>>[number];

export const subscriptionById = (db: Database, id: number) =>
  currentSubscriptions(db).where('subscriptions.id', '=', id).executeTakeFirst();

export const subscriptionOn = (db: Database, contractId: number) =>
  currentSubscriptions(db).where('subscriptions.contract_id', '=', contractId).executeTakeFirst();

const subscriptionsOf = prepared((db, phone: Expression<string>) =>
  currentSubscriptions(db).where('subscriptions.phone', '=', phone),
);

export const subscriptionOf = async (db: Database, phone: string) => (await subscriptionsOf(db, phone))[0];

/** The payer owns the account's contract, and the holder is signed in with its phone. Both can see, renew and change it. */
export const isPayerOrHolder = (subscription: CurrentSubscription, customer: { id: string; phone: string }) =>
  subscription.customer_id === customer.id || subscription.phone === customer.phone;

/** Those of an account's payer and holders who have ever signed in. */
export const partiesOf = (
  db: Database,
  { customer_id, phone }: Pick<CurrentSubscription, 'customer_id' | 'phone'>,
) =>
  db
    .selectFrom('customers')
    .select(['id', 'phone', 'email'])
    .where((eb) => eb('id', '=', customer_id).or('phone', '=', phone))
    .execute();

/** Where mail for an account's holder and payer goes. A payer who is the holder too gets it at the account's address. */
export function addressesOf(
  account: CurrentSubscription & { contract_phone: string; contract_email: string },
  parties: Awaited<ReturnType<typeof partiesOf>>,
) {
  const holder = account.email || (parties.find(({ phone }) => phone === account.phone)?.email ?? '');
  const known = parties.find(({ id }) => id === account.customer_id);
  const isHolder = (known?.phone || account.contract_phone) === account.phone;
  return { holder, payer: (isHolder && holder) || known?.email || account.contract_email };
}

/** Those that a customer pays for or holds. */
export const subscriptionsOfCustomer = batched((db, id) =>
  currentSubscriptions(db).where(
    'subscriptions.contract_id',
    'in',
    db
      .selectFrom('contracts as own')
      .select('own.id')
      .where('own.customer_id', '=', id)
      .unionAll(
        db
          .selectFrom('customers')
          .innerJoin('subscriptions as held', 'held.phone', 'customers.phone')
          .select('held.contract_id as id')
          .where('customers.id', '=', id)
          .where('held.state', '!=', sql.lit('ended' as const)),
      ),
  ),
);
