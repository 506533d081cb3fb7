import { type, type Infer } from 'superstruct';
import { defineCall, Nothing } from './call';
import { list, maybe, numeric, optionalList, text } from './fields';

export const Slip = type({
  order_id: text,
  t_create: text,
  /** The courier's sorting zone. */
  sortCode: text,
  /** What the barcode holds. */
  billCode: text,
  list_of_products: list(type({ sku: text, product_name: text, quantity: numeric })),
  /** `amount` is a quantity. */
  list_of_gifts: optionalList(type({ gift_name: text, amount: numeric })),
  total_number_of_products: maybe(numeric),
  note: text,
  fullname: text,
  phone: text,
  order_address: text,
  /** The total, with VAT and shipping. */
  total_amount_finish: numeric,
  transport_fee: maybe(numeric),
  /** Our addition: what has been taken off the price of the goods. */
  discount: maybe(numeric),
  total_deposit: maybe(numeric),
  /** What the courier collects. */
  cod_money: maybe(numeric),
  payment_method: text,
  /** HTML that replaces the usual notes. */
  warning: text,
});
export type Slip = Infer<typeof Slip>;

export const getSlip = defineCall({
  purpose: 'print a delivery slip',
  path: '{billing}/v1/billing/merchant/partner/printing-order',
  caller: 'slip link',
  request: Nothing,
  answer: Slip,
});
