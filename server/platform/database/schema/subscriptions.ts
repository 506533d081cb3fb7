import type { Generated, Selectable } from 'kysely';

/** An address by the ids of its units. An id of 0 is a level that is not known or does not exist. */
export interface Place {
  address_no: string;
  province_id: number;
  district_id: number;
  ward_id: number;
  street_id: number;
}

interface ContractTable extends Place {
  id: Generated<number>;
  number: string;
  customer_id: string;
  status: 'active' | 'suspended' | 'terminated';
  /** The holder's citizen ID or old ID card, by which the customer can search. */
  id_number: Generated<string>;
  fullname: string;
  address: string;
  phone: string;
  email: string;
}
export type ContractRow = Selectable<ContractTable>;

interface SubscriptionTable {
  id: Generated<number>;
  contract_id: number;
  /** `waiting` is paid for but not started; `replaced` gave way to another on its phone or contract. */
  state: 'waiting' | 'active' | 'replaced';
  /** The account's login name. */
  phone: string;
  email: string;
  package_id: number;
  months: number;
  expires_at: number | null;
  /** The `expires_at` that was last reminded of, and the last whose passing was announced. */
  reminded_for: number | null;
  expired_for: number | null;
}

/** What an order of a subscription has besides its row in `orders`. */
export interface SubscriptionOrderDetails {
  order_id: string;
  /** It is null for a standalone purchase, which gets its contract once it is paid. */
  contract_id: number | null;
  order_type: 1 | 2 | 3;
  package_id: number;
  months: number;
  /** Once it is delivered: the subscription that got its months, how long those were, and the one that it forfeited. */
  subscription_id: number | null;
  added_ms: number | null;
  replaced_id: number | null;
}

export interface SubscriptionTables {
  /** A package without plans is withdrawn. */
  packages: { id: number; name: string; service_id: number; type_id: number; devices: number };
  plans: { package_id: number; months: number; price: number; title: string };
  contracts: ContractTable;
  subscriptions: SubscriptionTable;
  subscription_order_details: SubscriptionOrderDetails;
}
