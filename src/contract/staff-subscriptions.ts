// The staff console's calls on subscriptions.
import {
  array,
  boolean,
  enums,
  integer,
  nullable,
  optional,
  size,
  string,
  type,
  type Infer,
} from 'superstruct';
import { defineCall } from './call';
import { PageRequest, pageShape } from './page';
import { AuditEntry, Done, PHASES, STAFF_API, typed } from './staff';
import { LONGEST_REASON } from './staff-orders';

export const PERIOD_KINDS = ['paid', 'trial', 'granted', 'imported'] as const;
const AUTO_PAY_STATES = ['OFF', 'ON', 'ANNOUNCED', 'REQUESTED', 'FAILED', 'REFUNDED'] as const;
export const MOST_DAYS = 3660;
/** More days at once are worth enough to need the finance role. */
export const MOST_DAYS_BY_SUPPORT = 31;

const Summary = type({
  id: integer(),
  version: integer(),
  /** The payer. */
  customer_id: string(),
  contract_number: string(),
  package_name: string(),
  phone: string(),
  email: string(),
  phase: enums(PHASES),
  /** Which of the two stops it, if either does. */
  suspended: nullable(enums(['subscription', 'contract'])),
  expires_at: nullable(integer()),
  waiting_since: nullable(integer()),
  on_trial: boolean(),
  /** It was terminated itself, and not only along with its contract. */
  is_final: boolean(),
  /** There is a receiver of events. */
  can_resend: boolean(),
});
export type SubscriptionSummary = Infer<typeof Summary>;

const Managed = type({
  ...Summary.schema,
  auto_pay: optional(
    type({ state: enums(AUTO_PAY_STATES), amount: optional(integer()), date: optional(string()) }),
  ),
  periods: array(
    type({
      id: integer(),
      kind: enums(PERIOD_KINDS),
      order_code: nullable(string()),
      package_name: string(),
      months: integer(),
      days: integer(),
      /** Null while the subscription waits, and where nothing of the period is left. */
      starts_at: nullable(integer()),
      ends_at: nullable(integer()),
      refunded_at: nullable(integer()),
    }),
  ),
  /** The latest changes by staff and by the operator's systems, newest first. */
  changes: array(AuditEntry),
});
export type ManagedSubscription = Infer<typeof Managed>;

export const listSubscriptions = defineCall({
  purpose: 'list the subscriptions that a customer pays for or holds, with their periods',
  path: `${STAFF_API}/subscriptions`,
  caller: 'support',
  request: type({ customer_id: typed }),
  answer: array(Managed),
});

export const listActivations = defineCall({
  purpose: 'list subscriptions whose activation nobody has confirmed',
  path: `${STAFF_API}/activations`,
  caller: 'support',
  request: PageRequest,
  answer: pageShape(Summary),
});

const CHANGES = [
  'phone',
  'email',
  'days',
  'move',
  'suspend',
  'resume',
  'terminate',
  'confirm',
  'resend',
] as const;
export type SubscriptionChange = (typeof CHANGES)[number];

export const changeSubscription = defineCall({
  purpose: `change a subscription as it stood at \`version\`. To terminate or move it, or give over ${MOST_DAYS_BY_SUPPORT} days, takes the finance role`,
  path: `${STAFF_API}/change-subscription`,
  caller: 'support',
  writes: true,
  request: type({
    id: integer(),
    version: integer(),
    change: enums(CHANGES),
    /** The new phone, e-mail or contract number, or the number of days, as typed. */
    value: typed,
    reason: size(string(), 0, LONGEST_REASON),
  }),
  answer: Done,
});
