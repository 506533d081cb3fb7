// Apart from its calls, because the form keeps codes in its draft and fetches those calls only with `promo_code`.
import { enums, type, type Infer } from 'superstruct';
import { numeric, requiredText, text } from './fields';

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
