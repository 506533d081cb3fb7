// Where a customer's data lies, and what an erasure does to it. The type makes every table of the schema say.
import { sql, type RawBuilder, type Updateable } from 'kysely';
import { startsWith } from '../../platform/database/dialect';
import type { Database, Tables } from '../../platform/database/tables';

export interface Person {
  id: string;
  /** The phones that they sign in with, or that their contracts give if they have never signed in. */
  phones: string[];
}

type Condition = (person: Person) => RawBuilder<boolean>;

interface Holding<Row> {
  /** Finds the person's rows. */
  where: (person: Person, db: Database) => RawBuilder<boolean>;
  /** `keep` is for rows that name nobody by themselves. `alias` is the random id that takes the customer's place. */
  erase:
    | 'delete'
    | 'keep'
    | ((alias: string) => { [Column in keyof Row]?: Row[Column] | RawBuilder<Row[Column]> });
  /** Columns that the export leaves out. */
  unexported?: (keyof Row)[];
}

export const onTheirPhone = (column: string, { phones }: Person, prefix = '') =>
  sql<boolean>`${sql.ref(column)} in (${sql.join([null, ...phones.map((phone) => prefix + phone)])})`;

const own: Condition = ({ id }) => sql`customer_id = ${id}`;
const ofOrders =
  (column: string, key: 'id' | 'code'): Condition =>
  ({ id }) =>
    sql`${sql.ref(column)} in (select ${sql.ref(key)} from orders where customer_id = ${id})`;
export const [byOrderId, byOrderCode] = [ofOrders('order_id', 'id'), ofOrders('order_code', 'code')];

/** The accounts that they pay for or hold. */
export const theirAccounts = (person: Person) => sql`(
  select subscriptions.id from subscriptions join contracts on contracts.id = contract_id where customer_id = ${person.id}
  union select id from subscriptions where ${onTheirPhone('phone', person)})`;
const ofAccounts: Condition = (person) => sql`subscription_id in ${theirAccounts(person)}`;

/** Worded as in the index `staff_actions_by_detail`. */
const DETAIL = sql`substr(detail || ' ', 1, 300)`;

const DELETED = { where: own, erase: 'delete' } as const;
const UNLINKED = { where: own, erase: (alias: string) => ({ customer_id: alias }) };
const AMOUNTS = { where: byOrderId, erase: 'keep' } as const;
const NOBODY = 'names no customer';

export const NO_CONTACT = { phone: '', email: '' };
const NO_ADDRESS = { address: '', address_no: '', province_id: 0, district_id: 0, ward_id: 0, street_id: 0 };

/** An erasure goes down this list, so a table stands before those through which its rows are found. */
const PERSONAL_DATA: { [Name in keyof Tables]: Holding<Updateable<Tables[Name]>> | typeof NOBODY } = {
  appointments: DELETED,
  carts: DELETED,
  photo_thumbnails: {
    where: ({ id }) => sql`photo_id in (select id from collaborator_photos where customer_id = ${id})`,
    erase: 'delete',
    unexported: ['jpeg'],
  },
  collaborator_photos: { ...DELETED, unexported: ['jpeg'] },
  collaborators: DELETED,
  delivery_addresses: DELETED,
  idempotency_keys: DELETED,
  mini_app_permissions: DELETED,
  notifications: DELETED,
  offer_clicks: DELETED,
  outbox: DELETED,
  promotions: DELETED,
  referral_codes: DELETED,
  registrations: DELETED,
  survey_answers: DELETED,
  telemetry: DELETED,
  test_uploads: DELETED,
  used_trials: {
    where: (person) => sql`(${own(person)} or ${onTheirPhone('phone', person)})`,
    erase: 'delete',
  },
  collections: { where: ofAccounts, erase: 'delete' },
  slips: { where: ofOrders('order_id', 'code'), erase: 'delete' },

  commission_entries: UNLINKED,
  invoices: UNLINKED,
  offer_codes: UNLINKED,
  wallets: UNLINKED,
  gifts: { where: ({ id }) => sql`activated_by = ${id}`, erase: (alias) => ({ activated_by: alias }) },

  attempts: AMOUNTS,
  charges: AMOUNTS,
  hand_overs: AMOUNTS,
  notices: AMOUNTS,
  order_lines: AMOUNTS,
  refund_lines: AMOUNTS,
  subscription_order_details: AMOUNTS,
  fulfilment_steps: { where: byOrderCode, erase: 'keep' },
  periods: { where: ofAccounts, erase: 'keep' },
  // What staff typed may name the person. Who did what, and when, stays.
  refunds: { where: byOrderId, erase: () => ({ reason: '' }) },
  staff_actions: {
    where: (person, db) => sql`id in (
      select id from staff_actions where ${byOrderCode(person)}
      union select id from staff_actions where ${ofAccounts(person)}
      union select id from staff_actions where ${startsWith(db, DETAIL, `${person.id} `.slice(0, 300))})`,
    erase: () => ({ detail: '' }),
    unexported: ['account'],
  },
  shop_order_details: {
    where: byOrderId,
    erase: () => ({ recipient: null, account: '', note: '', tracking_code: null }),
  },
  subscriptions: {
    where: (person) => sql`id in ${theirAccounts(person)}`,
    erase: () => ({ ...NO_CONTACT, state: 'ended', package_until: null, auto_payer: null }),
  },
  contracts: {
    where: own,
    erase: (alias) => ({
      ...{ ...NO_CONTACT, ...NO_ADDRESS, fullname: '', id_number: '' },
      ...{
        customer_id: alias,
        number: sql<string>`cast(${alias} as text) || '-' || id`,
        status: 'terminated',
      },
    }),
  },
  orders: {
    where: own,
    erase: (alias) => ({ ...NO_CONTACT, customer_id: alias, subject: alias, terms: '' }),
    unexported: ['terms', 'referrer_id'],
  },
  customers: { where: ({ id }) => sql`id = ${id}`, erase: 'delete' },

  appointment_services: NOBODY,
  articles: NOBODY,
  code_uses: NOBODY,
  facts: NOBODY,
  incidents: NOBODY,
  locations: NOBODY,
  merchants: NOBODY,
  offers: NOBODY,
  operator_keys: NOBODY,
  operator_requests: NOBODY,
  packages: NOBODY,
  page_errors: NOBODY,
  page_visits: NOBODY,
  plans: NOBODY,
  products: NOBODY,
  staff_accounts: NOBODY,
  staff_sessions: NOBODY,
  survey_ticks: NOBODY,
  surveys: NOBODY,
  // These hold rows only while an import runs, and an erasure waits for its end.
  imports: NOBODY,
  import_changes: NOBODY,
  // An erasure deletes these by their keys.
  limit_counts: NOBODY,
};

/** From here on tables and columns are data. */
export const holdings = Object.entries(PERSONAL_DATA).flatMap(([table, holding]) =>
  holding === NOBODY ? [] : [{ table, ...(holding as Holding<Record<string, unknown>>) }],
);
