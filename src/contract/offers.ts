// Our additions for codes on a subscription. The pages call them only under the capability `promo_code`.
import { size, string, type } from 'superstruct';
import { defineCall, Nothing, SERVICE_PATH } from './call';
import { Code } from './code';
import { list } from './fields';

export const LONGEST_CODE = 100;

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
