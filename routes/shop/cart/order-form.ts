import { literal, type, union, type Infer } from 'superstruct';
import { flag, maybe, numeric, problemWith, text, type FieldKind } from 'telco-webview/kit';
import { isOn } from '../../../src/config/settings';
import type { Quote } from '../../../src/contract/shop';
import type { OrderRequest } from '../../../src/contract/shop-orders';
import { cleanCompanyInvoice, isCompanyInvoiceComplete } from '../../../src/fields/company-invoice';
import { plainText } from '../../../src/fields/text-kinds';

export const OrderForm = type({
  /** `gone`: the one that was chosen has left the address book, and no other may take its place unasked. */
  address_id: maybe(union([literal('gone'), numeric])),
  account: text,
  note: text,
  referral_code: text,
  onDelivery: flag,
  wantsInvoice: flag,
  company: text,
  tax_code: text,
  address: text,
  email: text,
});
export type OrderForm = Infer<typeof OrderForm>;

export interface FormProps {
  form: OrderForm;
  edit: (change: Partial<OrderForm>) => void;
}

export interface FormField {
  name: 'account' | 'note';
  label: string;
  kind: FieldKind;
  required: boolean;
}

const NOTE: FormField = { name: 'note', label: 'Ghi chú', kind: plainText, required: false };
const ACCOUNT: FormField = {
  name: 'account',
  label: 'Tài khoản trò chơi',
  kind: { ...plainText, missing: 'Vui lòng nhập tài khoản trò chơi' },
  required: true,
};

/** What each kind of merchant needs to be told. */
export function deliveryFields(merchantKind: string): FormField[] {
  if (merchantKind === 'goods') return [NOTE];
  return merchantKind === 'game' ? [ACCOUNT] : [];
}

export const isReady = (form: OrderForm, merchantKind: string) =>
  (merchantKind !== 'goods' || typeof form.address_id === 'number') &&
  (!form.wantsInvoice || isCompanyInvoiceComplete(form)) &&
  !deliveryFields(merchantKind).some(({ name, kind, required }) => problemWith(kind, form[name], required));

export const itemsOf = (quote: Quote) =>
  quote.items.map(({ id, quantity }) => ({ product_id: id, quantity }));

/** It orders exactly what the quote showed. What the form hides for this kind of merchant is not sent. */
export function orderRequest(quote: Quote, form: OrderForm, new_payment: boolean): OrderRequest {
  const { order_id, promotion_code, voucher_code, total, kind } = quote;
  const isGoods = kind === 'goods';
  return {
    order_id,
    items: itemsOf(quote),
    promotion_code,
    voucher_code,
    referral_code: isOn('commission') ? form.referral_code : '',
    total,
    address_id: isGoods && form.address_id !== 'gone' ? form.address_id : undefined,
    note: isGoods ? plainText.clean(form.note) : '',
    account: kind === 'game' ? plainText.clean(form.account) : '',
    invoice: form.wantsInvoice ? cleanCompanyInvoice(form) : undefined,
    new_payment,
  };
}
