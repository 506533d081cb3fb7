import { type, unknown, type Infer } from 'superstruct';
import { flag, list, text } from './fields';
import type { Settings } from './settings';

export const authPath = ({ api }: Settings) => `${api.auth}/v1/web/auth`;
export const refreshPath = (settings: Settings) => `${authPath(settings)}/refresh`;
export const customerPath = ({ api }: Settings) => `${api.shoppingV2}/v1/web/customer/events`;
export const customerInfoPath = ({ api }: Settings) => `${api.shoppingV2}/v1/web/customer/get-info`;

/** Stands beside `status` in the answers to sign-in and refresh, and is the payload of the host's token replies. */
export const Tokens = type({ token: text, refresh_token: text });
export type Tokens = Infer<typeof Tokens>;

export const Customer = type({
  customerId: text,
  fullname: text,
  phone: text,
  address: text,
  is_account_test: flag,
  appVersion: text,
  listContract: list(unknown()),
  email: text,
});
export type Customer = Infer<typeof Customer>;
