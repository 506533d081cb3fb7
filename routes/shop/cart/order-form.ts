import { type, type Infer } from 'superstruct';
import { flag, maybe, numeric, text } from '../../../src/contract/fields';
import type { Quote } from '../../../src/contract/shop';
import type { OrderRequest } from '../../../src/contract/shop-orders';
import { email } from '../../../src/fields/contact-kinds';
import { problemWith, type FieldKind } from '../../../src/fields/kind';
import { taxCode } from '../../../src/fields/number-kinds';
import { address, plainText } from '../../../src/fields/text-kinds';

export const OrderForm = type({
  address_id: maybe(numeric),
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
  name: 'account' | 'note' | 'company' | 'tax_code' | 'address' | 'email';
  label: string;
  kind: FieldKind;
  required: boolean;
}

const requiredField = (name: FormField['name'], label: string, kind: FieldKind): FormField => ({
  name,
  label,
  kind: { ...kind, missing: `Vui lòng nhập ${label.toLowerCase()}` },
  required: true,
});

const INVOICE = [
  requiredField('company', 'Tên công ty', plainText),
  requiredField('tax_code', 'Mã số thuế', taxCode),
  requiredField('address', 'Địa chỉ công ty', address),
  requiredField('email', 'Email nhận hóa đơn', email),
];

export const invoiceFields = (form: OrderForm) => (form.wantsInvoice ? INVOICE : []);

/** What each kind of merchant needs to be told. */
export function deliveryFields(merchantKind: string): FormField[] {
  if (merchantKind === 'goods') return [{ name: 'note', label: 'Ghi chú', kind: plainText, required: false }];
  return merchantKind === 'game' ? [requiredField('account', 'Tài khoản trò chơi', plainText)] : [];
}

export const isReady = (form: OrderForm, merchantKind: string) =>
  (merchantKind !== 'goods' || form.address_id !== undefined) &&
  !deliveryFields(merchantKind)
    .concat(invoiceFields(form))
    .some(({ name, kind, required }) => problemWith(kind, form[name], required));

export const itemsOf = (quote: Quote) =>
  quote.items.map(({ id, quantity }) => ({ product_id: id, quantity }));

/** It orders exactly what the quote showed. What the form hides for this kind of merchant is not sent. */
export function orderRequest(quote: Quote, form: OrderForm, new_payment: boolean): OrderRequest {
  const { order_id, promotion_code, voucher_code, total, kind } = quote;
  const { company, tax_code, referral_code } = form;
  const isGoods = kind === 'goods';
  return {
    order_id,
    items: itemsOf(quote),
    promotion_code,
    voucher_code,
    referral_code,
    total,
    address_id: isGoods ? form.address_id : undefined,
    note: isGoods ? plainText.clean(form.note) : '',
    account: kind === 'game' ? plainText.clean(form.account) : '',
    invoice: form.wantsInvoice
      ? {
          company: plainText.clean(company),
          tax_code,
          address: address.clean(form.address),
          email: form.email,
        }
      : undefined,
    new_payment,
  };
}
