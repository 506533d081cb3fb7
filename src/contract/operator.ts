// The calls of the operator's own systems, such as billing. They send a key from `telco-webview key add` as Bearer.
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
  type Struct,
} from 'superstruct';
import { defineCall } from './call';
import { SubscriptionState } from './events';
import { textOrNumber } from './fields';
import { PHASES, typed } from './staff';
import { LONGEST_REASON } from './staff-orders';
import { MOST_DAYS, PERIOD_KINDS } from './staff-subscriptions';

export const OPERATOR_PATH = '/operator';
export const OPERATOR_API = `${OPERATOR_PATH}/v1`;
export const LARGEST_BATCH = 500;

/** Left out or empty, it keeps what is stored. `null` clears it. */
const clearable = optional(nullable(textOrNumber));

/** A row of the `contracts` import. */
const ContractRow = type({
  contract_no: textOrNumber,
  customer_id: textOrNumber,
  fullname: string(),
  phone: textOrNumber,
  address: string(),
  status: optional(nullable(string())),
  email: clearable,
  id_number: clearable,
  address_no: clearable,
  province_id: clearable,
  district_id: clearable,
  ward_id: clearable,
  street_id: clearable,
});
const Stored = type({ added: integer(), changed: integer(), unchanged: integer() });

export const putContract = defineCall({
  purpose: 'add a contract, or update the one that has its number',
  path: `${OPERATOR_API}/contracts`,
  caller: 'operator',
  writes: true,
  request: ContractRow,
  answer: Stored,
});

export const putContracts = defineCall({
  purpose: `add or update up to ${LARGEST_BATCH} contracts, all or none`,
  path: `${OPERATOR_API}/contracts/batch`,
  caller: 'operator',
  writes: true,
  request: type({ contracts: array(ContractRow) }),
  answer: Stored,
});

const { subscription_id, version, status, package_id } = SubscriptionState.schema;
/** Where a subscription stands. It has no expiry while it waits for activation. */
const standing = {
  subscription_id,
  version,
  status,
  package_id,
  phase: enums(PHASES),
  expires_at: nullable(string()),
};

export const getSubscription = defineCall({
  purpose: 'read the subscription on a phone, with its periods',
  path: `${OPERATOR_API}/subscriptions/get`,
  caller: 'operator',
  request: type({ phone: typed }),
  answer: type({
    ...SubscriptionState.schema,
    ...standing,
    periods: array(
      type({
        kind: enums(PERIOD_KINDS),
        order_code: string(),
        package_id,
        starts_at: nullable(string()),
        ends_at: nullable(string()),
        refunded_at: nullable(string()),
      }),
    ),
  }),
});

const reason = size(string(), 0, LONGEST_REASON);

const change = <Request>(name: string, purpose: string, request: Struct<Request>) =>
  defineCall({
    purpose,
    path: `${OPERATOR_API}/subscriptions/${name}`,
    caller: 'operator',
    writes: true,
    request,
    answer: type(standing),
  });

export const addSubscription = change(
  'add',
  'add a subscription that runs already, or without `expires_at` give a new one',
  type({
    phone: typed,
    email: optional(typed),
    package_id: size(integer(), 1, 2_000_000_000),
    months: size(integer(), 1, 120),
    expires_at: optional(typed),
    /** Either a known contract, or the paying customer, who then gets a contract of ours. */
    contract_no: optional(typed),
    customer_id: optional(typed),
    fullname: optional(typed),
    reason: optional(reason),
  }),
);

const Explained = type({ phone: typed, reason });

export const activateSubscription = change(
  'activate',
  'confirm that a waiting account now exists',
  type({ phone: typed, reason: optional(reason) }),
);
export const extendSubscription = change(
  'extend',
  'give a subscription more days',
  type({ ...Explained.schema, days: size(integer(), 1, MOST_DAYS) }),
);
export const suspendSubscription = change('suspend', 'suspend a subscription', Explained);
export const resumeSubscription = change('resume', 'end a suspension', Explained);
export const terminateSubscription = change('terminate', 'close a subscription for good', Explained);
export const setAutoPay = change(
  'auto-pay',
  "note that a subscription's payer has given a mandate for auto-pay, or has taken it back",
  type({ phone: typed, on: boolean() }),
);
export const changeLogin = change(
  'change-login',
  'give a subscription another phone as its login',
  type({ ...Explained.schema, new_phone: typed }),
);
export const changeEmail = change(
  'change-email',
  "correct a subscription's e-mail",
  type({ ...Explained.schema, email: typed }),
);
export const moveSubscription = change(
  'move',
  'move a subscription to another contract, whose owner becomes its payer',
  type({ ...Explained.schema, contract_no: typed }),
);
