// The sandbox's own calls. They exist for the simulator and for tests, and never in production.
import {
  array,
  boolean,
  defaulted,
  enums,
  integer,
  nullable,
  number,
  optional,
  record,
  size,
  string,
  type,
  unknown,
  type Infer,
} from 'superstruct';
import { defineCall, Nothing } from './call';

/** `description` is the state that this sample customer shows. */
const Persona = type({ id: string(), description: string() });
export type Persona = Infer<typeof Persona>;

const TokenRequest = type({
  persona: defaulted(string(), 'new'),
  /** Makes a new customer in the persona's state, whom nobody else uses. */
  fresh: defaulted(boolean(), false),
  /** A customer made earlier with `fresh`. */
  customerId: optional(string()),
  appVersion: defaulted(size(string(), 0, 40), '9.1.0'),
  /** Seconds; a negative number gives a token that has already expired. */
  expiresIn: defaulted(size(number(), -1e9, 1e9), 86_400),
});
export type TokenRequest = Partial<Infer<typeof TokenRequest>>;

const TokenAnswer = type({
  /** An app token. */
  token: string(),
  customerId: string(),
  phone: string(),
  fullname: string(),
  /** The payload with which a host answers `getTracking`. */
  tracking: record(string(), string()),
});
export type TokenAnswer = Infer<typeof TokenAnswer>;

const GatewayRequest = type({
  orderId: string(),
  outcome: enums(['SUCCESS', 'FAIL']),
  delayMs: optional(size(integer(), 0, 600_000)),
});
export type GatewayRequest = Infer<typeof GatewayRequest>;

const ExpireRequest = type({ customerId: string(), token: enums(['app', 'web', 'refresh']) });
export type ExpireRequest = Infer<typeof ExpireRequest>;

export const FARTHEST_DAYS = 36_500;

const ClockRequest = type({
  advanceDays: optional(size(number(), -FARTHEST_DAYS, FARTHEST_DAYS)),
  reset: optional(boolean()),
});
export type ClockRequest = Infer<typeof ClockRequest>;

const ClockAnswer = type({ now: string(), offsetDays: number() });
export type ClockAnswer = Infer<typeof ClockAnswer>;

const TelemetryEntry = type({ id: number(), kind: enums(['event', 'error']), at: string(), body: unknown() });
export type TelemetryEntry = Infer<typeof TelemetryEntry>;

export type LinkKind = 'slip' | 'incident';

export const getSettings = defineCall({
  purpose: 'read the settings in use',
  method: 'GET',
  path: '/sandbox/settings',
  caller: 'anyone',
  sandbox: true,
  bare: true,
  request: Nothing,
  answer: type({}),
});

export const listPersonas = defineCall({
  purpose: 'list the sample customers',
  method: 'GET',
  path: '/sandbox/personas',
  caller: 'anyone',
  sandbox: true,
  bare: true,
  request: Nothing,
  answer: type({ personas: array(Persona) }),
});

export const issueToken = defineCall({
  purpose: 'get a sample customer’s app token',
  path: '/sandbox/token',
  caller: 'anyone',
  sandbox: true,
  bare: true,
  request: TokenRequest,
  answer: TokenAnswer,
});

export const expireTokens = defineCall({
  purpose: 'expire the tokens of one kind that a customer holds',
  path: '/sandbox/expire',
  caller: 'anyone',
  sandbox: true,
  writes: true,
  request: ExpireRequest,
  answer: unknown(),
});

export const pay = defineCall({
  purpose: 'have the signed webhook sent, after `delayMs`',
  path: '/sandbox/payment',
  caller: 'anyone',
  sandbox: true,
  writes: true,
  request: GatewayRequest,
  answer: unknown(),
});

export const getClock = defineCall({
  purpose: 'read the time by which orders and subscriptions age',
  method: 'GET',
  path: '/sandbox/clock',
  caller: 'anyone',
  sandbox: true,
  bare: true,
  request: Nothing,
  answer: ClockAnswer,
});

export const moveClock = defineCall({
  purpose: 'move that time',
  path: '/sandbox/clock',
  caller: 'anyone',
  sandbox: true,
  writes: true,
  bare: true,
  request: ClockRequest,
  answer: ClockAnswer,
});

const Mandate = type({
  phone: string(),
  packageName: string(),
  on: boolean(),
  /** The order that the operator has been asked to collect. `/sandbox/payment` settles it. */
  due: nullable(type({ orderId: string(), amount: integer() })),
});
export type Mandate = Infer<typeof Mandate>;

export const autoPay = defineCall({
  purpose: 'list the subscriptions that a customer pays for, and switch the auto-pay of one',
  path: '/sandbox/auto-pay',
  caller: 'anyone',
  sandbox: true,
  writes: true,
  bare: true,
  request: type({ customerId: string(), phone: optional(string()), on: optional(boolean()) }),
  answer: type({ entries: array(Mandate) }),
});

const AddressLevels = enums([2, 3] as const);
export type AddressLevels = Infer<typeof AddressLevels>;

export const chooseAddressLevels = defineCall({
  purpose: 'read how many levels addresses have, or change that until the next start',
  path: '/sandbox/address-levels',
  caller: 'anyone',
  sandbox: true,
  writes: true,
  bare: true,
  request: type({ levels: optional(AddressLevels) }),
  answer: type({ levels: AddressLevels }),
});

export const makeLink = defineCall({
  purpose: 'get a sample `slip` or `incident` link',
  path: '/sandbox/link',
  caller: 'anyone',
  sandbox: true,
  writes: true,
  bare: true,
  request: type({ kind: string() }),
  answer: type({ url: string() }),
});

export const listTelemetry = defineCall({
  purpose: 'read the last 100 reports, newest first',
  method: 'GET',
  path: '/sandbox/telemetry',
  caller: 'anyone',
  sandbox: true,
  bare: true,
  request: type({ customerId: optional(string()) }),
  answer: type({ entries: array(TelemetryEntry) }),
});

const OutboxEntry = type({
  id: string(),
  channel: enums(['event', 'mail']),
  /** An event's type, or a mail's subject. */
  type: string(),
  /** `recorded` had no receiver to go to. */
  state: enums(['pending', 'sent', 'failed', 'recorded', 'dropped']),
  error: nullable(string()),
  at: string(),
  /** An event as it is sent, or a mail's text. */
  body: unknown(),
});
export type OutboxEntry = Infer<typeof OutboxEntry>;

export const listOutbox = defineCall({
  purpose: 'read the last 100 events and mails, newest first',
  method: 'GET',
  path: '/sandbox/outbox',
  caller: 'anyone',
  sandbox: true,
  bare: true,
  request: type({ customerId: optional(string()) }),
  answer: type({ entries: array(OutboxEntry) }),
});
