// Our additions for codes on a subscription. The pages call them only under the capability `promo_code`.
import { enums, size, string, type, type Infer } from 'superstruct';
import { defineCall, Nothing, SERVICE_PATH } from './call';
import { list, numeric, requiredText, text } from './fields';

export const LONGEST_CODE = 100;

/** An order takes one code of each `type`. A referral code takes nothing off, and earns its owner a commission. */
export const Code = type({
  code: requiredText,
  type: enums(['promotion', 'voucher', 'referral']),
  title: text,
  /** Its conditions, in words. */
  terms: text,
  percent: numeric,
  amount: numeric,
  min_subtotal: numeric,
});
export type Code = Infer<typeof Code>;

export const listCodes = defineCall({
  purpose: 'see the promotions and their own vouchers for a subscription',
  path: SERVICE_PATH,
  event: 'get_list_codes',
  caller: 'customer',
  optional: true,
  request: Nothing,
  answer: list(Code),
});

export const checkCode = defineCall({
  purpose: 'learn what a promotion, voucher or referral code takes off a subscription',
  path: SERVICE_PATH,
  event: 'check_code',
  caller: 'customer',
  optional: true,
  writes: true,
  request: type({ promo_code: size(string(), 1, LONGEST_CODE) }),
  answer: Code,
});
