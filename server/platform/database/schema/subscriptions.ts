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
  /**
   * A `waiting` one is paid for but not activated. An `ended` one was refunded whole, or gave way to a new account on
   * its phone or contract, and is no longer shown.
   */
  state: 'waiting' | 'active' | 'suspended' | 'terminated' | 'ended';
  /** No period starts before this. It is null while the subscription waits. */
  activated_at: number | null;
  /** When it began to wait, and the start by which its latest event reckoned the expiry meanwhile. */
  waiting_since: number | null;
  expected_start: number | null;
  /** It rises with every change, so that the receiver of events can tell a late one. */
  version: Generated<number>;
  /** The account's login name. */
  phone: string;
  email: string;
  /** These five follow from its periods. `package_until` is when time that was bought for another package begins. */
  package_id: number;
  package_until: number | null;
  months: number;
  /** It has had a free trial, and nothing has been bought since. */
  on_trial: Generated<0 | 1>;
  expires_at: number | null;
  /** The `expires_at` that was last reminded of, and the last whose passing was announced. */
  reminded_for: number | null;
  expired_for: number | null;
  /** When the job is to look at it next, which every change makes 0, and when it last did. */
  review_at: Generated<number | null>;
  reviewed_at: Generated<number>;
  /** The payer who has given the operator a mandate for auto-pay. */
  auto_payer: string | null;
}

/** Time that was added to a subscription. */
interface PeriodTable {
  id: Generated<number>;
  subscription_id: number;
  kind: 'paid' | 'trial' | 'granted' | 'imported';
  order_id: string | null;
  package_id: number;
  /** The term that was sold, or 0 for days. */
  months: number;
  /** It is null for calendar months. A refund fixes the length at what is left. */
  length_ms: number | null;
  added_at: number;
  /** A change of package starts at once, and the time that was left is lost. */
  forfeits: 0 | 1;
  /** When it was refunded whole. */
  refunded_at: number | null;
}
export type Period = Selectable<PeriodTable>;

/** What an order of a subscription has besides its row in `orders`. */
export interface SubscriptionOrderDetails {
  order_id: string;
  /** It is null for a standalone purchase, which gets its contract once it is paid. */
  contract_id: number | null;
  order_type: 1 | 2 | 3;
  package_id: number;
  months: number;
}

/** The renewal that auto-pay is working on. It is deleted once the account is renewed, or is no longer to be. */
export interface Collection {
  subscription_id: number;
  /** The term that it follows. */
  period_id: number;
  /** A renewal that was `refunded` is not collected again. */
  state: 'announced' | 'requested' | 'failed' | 'refunded';
  package_id: number;
  months: number;
  /** As announced, and then as requested, which is never more. */
  price: number;
  /** When the customer has had the notice that the law asks for. */
  not_before: number;
  order_id: string | null;
  changed_at: number;
}

export interface SubscriptionTables {
  /** A package without plans in the price list is withdrawn. */
  packages: {
    id: number;
    name: string;
    service_id: number;
    type_id: number;
    devices: number;
    unit: Generated<string>;
    vat_rate: Generated<string>;
  };
  contracts: ContractTable;
  subscriptions: SubscriptionTable;
  periods: PeriodTable;
  collections: Collection;
  subscription_order_details: SubscriptionOrderDetails;
}
