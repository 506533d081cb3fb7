import { array, optional, size, string, type, unknown, type Infer } from 'superstruct';
import { defineCall, Nothing } from './call';
import { flag, numeric, optionalList, requiredText, text } from './fields';
import { SIGN_IN_PATH } from './opening';

/** The payload of the host's token replies. */
export const Tokens = type({ token: text, refresh_token: text });
export type Tokens = Infer<typeof Tokens> & { answers?: unknown[] };

export const Customer = type({
  customerId: text,
  fullname: text,
  phone: text,
  address: text,
  is_account_test: flag,
  appVersion: text,
  listContract: optionalList(unknown()),
  email: text,
  /** What the API offers beyond the basic calls, such as `company_invoice`. */
  capabilities: optionalList(text),
});
export type Customer = Infer<typeof Customer>;

const Issued = type({ status: numeric, token: requiredText, refresh_token: text });

/**
 * Our addition, optional: `reads` names calls of the table that the page is about to make with no data, and `answers`
 * has each one's whole body, or null.
 */
export const signIn = defineCall({
  purpose: 'sign in',
  path: SIGN_IN_PATH,
  caller: 'app token',
  bare: true,
  request: type({ screenId: unknown(), reads: optional(size(array(string()), 0, 4)) }),
  answer: type({ ...Issued.schema, answers: optional(array(unknown())) }),
});

export const refresh = defineCall({
  purpose: 'stay signed in once the web token expires',
  path: '{auth}/v1/web/auth/refresh',
  caller: 'refresh token',
  bare: true,
  request: Nothing,
  answer: Issued,
});

export const getInfo = defineCall({
  purpose: 'be recognised',
  path: '{shoppingV2}/v1/web/customer/events',
  event: 'get_info',
  caller: 'customer',
  request: Nothing,
  answer: Customer,
});

export const getPlainInfo = defineCall({
  purpose: 'read the same details without an event',
  path: '{shoppingV2}/v1/web/customer/get-info',
  caller: 'customer',
  optional: true,
  request: Nothing,
  answer: Customer,
});
