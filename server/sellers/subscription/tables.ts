import type { Generated, Selectable } from 'kysely';
import type { AddressIds } from '../../features/locations/address';

/** Whom an invoice is made out to. An id of 0 is a level that is not known or does not exist. */
export interface Invoice extends AddressIds {
  fullname: string;
  address: string;
}

/** On an order, an invoice may have an e-mail of its own, and a company's has a tax code. */
export interface OrderInvoice extends Invoice {
  tax_code?: string;
  email?: string;
}

interface ContractTable extends Invoice {
  id: Generated<number>;
  number: string;
  customer_id: string;
  status: 'active' | 'suspended' | 'terminated';
  /** The holder's citizen ID or old ID card, by which the customer can search. */
  id_number: Generated<string>;
  phone: string;
  email: string;
}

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

interface OrderTable {
  id: Generated<number>;
  code: string;
  payment_id: string;
  customer_id: string;
  /** Null for a standalone purchase, which gets its contract once it is paid. */
  contract_id: number | null;
  order_type: 1 | 2 | 3;
  phone: string;
  email: string;
  package_id: number;
  /** The package's name when it was ordered. */
  title: string;
  months: number;
  /** An `OrderInvoice` as JSON. */
  invoice: string | null;
  /** Once it is delivered: the subscription that got its months, how long those were, and the one that it forfeited. */
  subscription_id: number | null;
  added_ms: number | null;
  replaced_id: number | null;
}

export type ContractRow = Selectable<ContractTable>;
export type OrderRow = Selectable<OrderTable>;

declare module '../../platform/database/tables' {
  interface Tables {
    /** A package without plans is withdrawn. */
    packages: { id: number; name: string; service_id: number; type_id: number; devices: number };
    plans: { package_id: number; months: number; price: number; title: string };
    contracts: ContractTable;
    subscriptions: SubscriptionTable;
    subscription_orders: OrderTable;
  }
}
